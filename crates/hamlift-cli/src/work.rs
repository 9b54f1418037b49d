//! Long work: its limits, its progress bar, and Ctrl-C.

use std::{
    io::{self, Cursor, IsTerminal, Read},
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use hamlift::{
    Control, Layout, Progress,
    request::{OnSpace, Request},
};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use signal_hook::{consts::SIGINT, flag};

use crate::output::{self, Failure};

/// Work that ends sooner shows no bar.
const QUIET_START: Duration = Duration::from_millis(300);

static ON_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());

/// Set by the first Ctrl-C after its first use; the second ends the program. If the handlers cannot be
/// installed, the first does.
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::default();
    let _ = flag::register_conditional_shutdown(SIGINT, 130, Arc::clone(&flag))
        .and_then(|_| flag::register(SIGINT, Arc::clone(&flag)));
    flag
});

/// Starts the clock. From here on the first Ctrl-C stops the work, and the second ends the program.
pub(crate) fn control(request: &Request) -> Control<'static> {
    LazyLock::force(&INTERRUPTED);
    let (start, mut bar) = (Instant::now(), None);
    let report = move |progress| {
        if *ON_TERMINAL && start.elapsed() > QUIET_START {
            show(
                bar.get_or_insert_with(|| ProgressBar::no_length().with_finish(ProgressFinish::AndClear)),
                progress,
            );
        }
        !interrupted()
    };
    request.control(move || start.elapsed().as_secs_f64(), report)
}

/// Reads the request's space and a word on it, and keeps the remarks on how they were read. The clock runs while a
/// group's order is found.
pub(crate) fn start<'a>(
    request: &'a Request,
    word: Option<&str>,
) -> Result<(OnSpace<'a>, Control<'static>), Failure> {
    let mut control = control(request);
    let mut on = request.on_space(word, &mut control)?;
    let about = on.space.about();
    on.notes.extend(about.group.and_then(|reading| output::echo(&reading)));
    on.space.layout().and_then(Layout::reading).into_iter().for_each(output::echo_graph);
    output::explain_letters(about.legend);
    on.notes.iter().cloned().for_each(output::remark);
    Ok((on, control))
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

/// A pipe or a terminal, read on a thread of its own so that Ctrl-C can end the wait for it.
pub(crate) struct Stoppable {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
}

impl Stoppable {
    pub(crate) fn new(mut source: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            loop {
                let chunk = source.read(&mut buffer).map(|length| buffer[..length].to_vec());
                if chunk.as_ref().is_ok_and(Vec::is_empty) || sender.send(chunk).is_err() {
                    break;
                }
            }
        });
        Self { chunks, chunk: Cursor::default() }
    }
}

impl Read for Stoppable {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut has_ended = false;
        // Ctrl-C ends the program before the pipe too, and that is not the end of its input.
        while !interrupted() {
            match self.chunk.read(buffer)? {
                0 if !has_ended && !buffer.is_empty() => {}
                length => return Ok(length),
            }
            match self.chunks.recv_timeout(Duration::from_millis(50)) {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(error) => has_ended = error == RecvTimeoutError::Disconnected,
            }
        }
        Err(io::Error::other("stopped by Ctrl-C"))
    }
}
