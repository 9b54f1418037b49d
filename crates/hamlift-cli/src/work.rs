//! Long work: its limits, its progress bar, and Ctrl-C.

use std::{
    io::IsTerminal,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use hamlift::{Control, Progress};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use signal_hook::{consts::SIGINT, flag};

/// Work that ends sooner shows no bar.
const QUIET_START: Duration = Duration::from_millis(300);

/// Set by the first Ctrl-C after its first use; the second ends the program. If the handlers cannot be
/// installed, the first does.
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::default();
    let _ = flag::register_conditional_shutdown(SIGINT, 130, Arc::clone(&flag))
        .and_then(|_| flag::register(SIGINT, Arc::clone(&flag)));
    flag
});

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct LimitArgs {
    /// Give up after this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) time_limit: Option<Duration>,
    /// Refuse work that is estimated to need more memory than this
    #[arg(long, value_name = "MB", default_value_t = Control::DEFAULT_MEMORY >> 20)]
    memory_limit: u64,
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().trim_end_matches('s').parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds, such as 2.5")
}

impl LimitArgs {
    /// Starts the clock. From here on the first Ctrl-C stops the work, and the second ends the program.
    pub(crate) fn control(&self) -> Control<'static> {
        let interrupted = &*INTERRUPTED;
        let (start, limit, on_terminal) = (Instant::now(), self.time_limit, std::io::stderr().is_terminal());
        let mut bar = None;
        Control::new().memory_limit(self.memory_limit.saturating_mul(1 << 20)).on_progress(move |progress| {
            let elapsed = start.elapsed();
            if on_terminal && elapsed > QUIET_START {
                show(
                    bar.get_or_insert_with(|| ProgressBar::no_length().with_finish(ProgressFinish::AndClear)),
                    progress,
                );
            }
            !interrupted.load(Ordering::Relaxed) && limit.is_none_or(|limit| elapsed < limit)
        })
    }
}

pub(crate) fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

fn show(bar: &ProgressBar, progress: Progress) {
    if bar.message() != progress.stage {
        let template = if progress.total > 0 {
            "{msg} {wide_bar} {human_pos} of {human_len}"
        } else {
            "{msg}: {human_pos}"
        };
        bar.set_style(
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
        );
        bar.set_message(progress.stage);
    }
    bar.set_length(progress.total);
    bar.set_position(progress.done);
}
