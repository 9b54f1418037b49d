//! Requests about a board or a group.

use serde::Serialize;

use super::{Refusal, Reply, Request, Result};
use crate::{
    Answer, Arrangement, Board, Certificate, CheckOptions, Checked, Compression, Control, Count, Cover,
    CycleCount, Cycles, FindOptions, Graph, GrayCode, Letter, Located, Quotient, Route, Space, Splice,
    StateAt, Subgroup, Subgroups, Word,
};

/// A request whose space, subgroup and word have been read.
#[derive(Debug)]
#[non_exhaustive]
pub struct OnSpace<'a> {
    request: &'a Request,
    /// The space.
    pub space: Space,
    /// The subgroup, if one is given.
    pub subgroup: Option<Subgroup>,
    word: Option<Word>,
    /// What the readers assumed.
    pub notes: Vec<String>,
}

/// The Hamilton compression of a space's graph.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct SpaceCompression {
    /// The result, with the states numbered as `export` numbers them.
    #[serde(flatten)]
    pub compression: Compression,
    /// Its cycle as a word.
    pub word: Option<String>,
}

/// The cyclic subgroups of a space.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SpaceSubgroups {
    /// The subgroups.
    #[serde(flatten)]
    pub list: Subgroups,
    /// The states of the space.
    pub states: Count,
}

impl Request {
    /// Reads the space that the options name, its subgroup, and a `word` on it.
    pub fn on_space(&self, word: Option<&str>, control: &mut Control) -> Result<OnSpace<'_>> {
        let space = self.space(word, control)?;
        let read = |text: &String| {
            Subgroup::parse_with(&space, text, control).map_err(Refusal::in_text("subgroup", text))
        };
        let subgroup = self.subgroup.as_ref().map(read).transpose()?;
        let word = word.map(|text| read_word("word", text, &space, control)).transpose()?;
        let mut notes = word.as_ref().map_or(Vec::new(), |word| word.notes().to_vec());
        if self.start.is_none()
            && space.layout().is_some_and(|layout| layout.usual_start() != space.description().start())
        {
            notes.push(
                "The word's first L, R, U or D is legal only from the top left, so the blank starts there."
                    .into(),
            );
        }
        Ok(OnSpace { request: self, space, subgroup, word, notes })
    }

    /// The state after the first `at` moves of a route, or after them all.
    pub fn state_on(&self, route: &Route, control: &mut Control) -> Result<StateAt> {
        Ok(crate::state_at(route, self.at.as_ref().unwrap_or(route.word().moves()), control)?)
    }

    /// When a route first reaches `state`, or the state that the scramble `after` leads to.
    pub fn locate_on(&self, route: &Route, control: &mut Control) -> Result<Located> {
        self.located(route, self.target(route.space(), control)?.0, control)
    }

    fn located(&self, route: &Route, target: Arrangement, control: &mut Control) -> Result<Located> {
        let located = crate::locate(route, target, control)?;
        Ok(match self.next {
            Some(count) => located.with_next(route, count)?,
            None => located,
        })
    }

    /// The state to look for, and the notes on how it was read.
    fn target(&self, space: &Space, control: &mut Control) -> Result<(Arrangement, Vec<String>)> {
        match (&self.state, &self.after) {
            (Some(state), None) => {
                let (arrangement, note) =
                    Arrangement::read(space, state).map_err(Refusal::in_text("state", state))?;
                Ok((arrangement, Vec::from_iter(note)))
            }
            (None, Some(moves)) => {
                let scramble = read_word("scramble", moves, space, control)?;
                Ok((Arrangement::after(space, &scramble, control)?, scramble.notes().to_vec()))
            }
            _ => Err(Refusal::invalid("give one of the options state and after")),
        }
    }
}

fn read_word(name: &'static str, text: &str, space: &Space, control: &mut Control) -> Result<Word> {
    Word::parse_with(text, space.alphabet(), control).map_err(Refusal::in_text(name, text))
}

fn line(certificate: Certificate) -> String {
    certificate.to_json() + "\n"
}

impl OnSpace<'_> {
    /// Any result about this space, with how the request was read.
    pub fn reply<T>(&self, result: T) -> Reply<T> {
        Reply {
            result,
            about: Some(self.space.about()),
            input: self.space.layout().and_then(crate::Layout::reading),
            notes: self.notes.clone(),
            certificate: None,
        }
    }

    fn certificate_of(&self, answer: &Answer) -> Option<String> {
        self.request.certificate.then(|| answer.certificate(&self.space, self.request.path))?.map(line)
    }

    /// The word. It is an error if none was given.
    pub fn word(&self) -> Result<&Word> {
        self.word.as_ref().ok_or_else(|| Refusal::invalid("give a word"))
    }

    /// The word laid on the space and proved once, for [`Request::state_on`] and [`Request::locate_on`].
    pub fn into_route(self, control: &mut Control) -> Result<Route<'static>> {
        let word = self.word()?.clone();
        Ok(Route::owning(self.space, word, control)?)
    }

    /// The state after the first `at` moves of the word, or after them all.
    pub fn state(&self, control: &mut Control) -> Result<Reply<StateAt>> {
        let route = Route::new(&self.space, self.word()?, control)?;
        Ok(self.reply(self.request.state_on(&route, control)?))
    }

    /// When the word first reaches `state`, or the state that the scramble `after` leads to.
    pub fn locate(&self, control: &mut Control) -> Result<Reply<Located>> {
        let (target, notes) = self.request.target(&self.space, control)?;
        let route = Route::new(&self.space, self.word()?, control)?;
        let mut reply = self.reply(self.request.located(&route, target, control)?);
        reply.notes.extend(notes);
        Ok(reply)
    }

    /// Says what the word traces from the start, and what repeating it would.
    pub fn check(&self, control: &mut Control) -> Result<Reply<Checked>> {
        let word = self.word()?;
        let options = CheckOptions::default().replay(self.request.replay).subgroup(self.subgroup.as_ref());
        let mut checked = Checked::new(&Route::new(&self.space, word, control)?, &options, control)?;
        // The reply has them.
        checked.notes.clear();
        let certificate = self
            .request
            .certificate
            .then(|| checked.judgement.certificate(&self.space, word))
            .flatten()
            .map(line);
        Ok(Reply { certificate, ..self.reply(checked) })
    }

    /// The certificate of the word, if it is Hamiltonian.
    pub fn certificate(&self, control: &mut Control) -> Result<Option<String>> {
        let judgement = crate::judge(&self.space, self.word()?, &CheckOptions::default(), control)?;
        Ok(judgement.certificate(&self.space, self.word()?).map(line))
    }

    /// The part of the word that `from` and `count` choose.
    pub fn window(&self) -> Result<Word> {
        Ok(self.word()?.clone().window(&self.skipped()?, self.request.count.as_ref())?)
    }

    /// The states along that part of the word.
    pub fn gray_code(&self, control: &mut Control) -> Result<GrayCode<'_>> {
        Ok(GrayCode::new(&self.space, self.word()?, self.skipped()?, self.request.count.as_ref(), control)?)
    }

    fn skipped(&self) -> Result<Count> {
        Ok(self.request.from.as_ref().map_or(Ok(Count::ZERO), |from| from.0.parse())?)
    }

    /// How the options say to search.
    pub fn find_options(&self) -> Result<FindOptions<'_>> {
        let Request { path, seed, method, shorten, .. } = self.request;
        let method = method.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let options = FindOptions::default().subgroup(self.subgroup.as_ref()).path(*path).method(method);
        // The control ends the shortening.
        Ok(options.seed(seed.unwrap_or_default()).shorten(if shorten.is_some() { u32::MAX } else { 0 }))
    }

    /// Finds a Hamiltonian cycle or path, or proves that there is none, or gives up.
    pub fn find(&self, control: &mut Control) -> Result<Reply<Answer>> {
        let Request { from, to, method, shorten, .. } = self.request;
        if from.is_some() {
            return Err(Refusal::invalid(
                "a puzzle's path begins at its start: use the option start in place of from",
            ));
        }
        let answer = match to {
            None => crate::find(&self.space, &self.find_options()?, control)?,
            Some(_) if self.subgroup.is_some() || method.is_some() || shorten.is_some() => {
                return Err(Refusal::invalid(
                    "a path to a given state is found in the whole graph, so it takes no subgroup, method or shortening",
                ));
            }
            Some(end) => {
                let end = Arrangement::parse(&self.space, &end.0).map_err(Refusal::in_text("to", &end.0))?;
                crate::find_path_to(&self.space, &end, self.request.graph_options(), control)?
            }
        };
        Ok(Reply { certificate: self.certificate_of(&answer), ..self.reply(answer) })
    }

    /// Joins the cycle cover that repeating the word gives into a Hamiltonian cycle or path.
    pub fn splice(&self, control: &mut Control) -> Result<Reply<Splice>> {
        let cover = Cover::of_word(&self.space, self.word()?, self.subgroup.as_ref(), control)?;
        let splice = crate::splice(&cover, self.request.path, control)?;
        Ok(Reply { certificate: self.certificate_of(&splice.answer), ..self.reply(splice) })
    }

    /// The cyclic subgroups up to conjugacy, most promising first.
    pub fn subgroups(&self, control: &mut Control) -> Result<Reply<SpaceSubgroups>> {
        Ok(self.reply(SpaceSubgroups {
            list: crate::subgroups(&self.space, control)?,
            states: self.space.states(),
        }))
    }

    /// The number of vertices of [`quotient`](Self::quotient), which is known without building it.
    pub fn orbits(&self) -> Count {
        self.subgroup.as_ref().map_or_else(|| self.space.states(), |subgroup| subgroup.index(&self.space))
    }

    /// The quotient by the subgroup, or without one the whole graph.
    pub fn quotient(&self, control: &mut Control) -> Result<Quotient> {
        self.quotient_or_by("trivial", control)
    }

    /// The quotient whose cycles are listed. The paper's board has too many, so its default subgroup is K0.
    fn quotient_to_enumerate(&self, control: &mut Control) -> Result<Quotient> {
        self.quotient_or_by(if self.space.shape() == Some(Board::PAPER) { "K0" } else { "trivial" }, control)
    }

    fn quotient_or_by(&self, default: &str, control: &mut Control) -> Result<Quotient> {
        let subgroup = self.subgroup.clone().map_or_else(|| Subgroup::parse(&self.space, default), Ok)?;
        Ok(Quotient::new(&self.space, &subgroup, control)?)
    }

    /// Lists the Hamiltonian cycles of the quotient, in classes. Stopped early, it gives those found.
    pub fn enumerate(&self, control: &mut Control) -> Result<Reply<Cycles>> {
        Ok(self.reply(crate::list_cycles(&self.quotient_to_enumerate(control)?, control)?))
    }

    /// As [`enumerate`](Self::enumerate), but it keeps no word, and gives each to `each` for as long as it
    /// returns `true`.
    pub fn count_cycles(
        &self,
        control: &mut Control,
        each: impl FnMut(&[Letter]) -> bool,
    ) -> Result<Reply<CycleCount>> {
        let quotient = self.quotient_to_enumerate(control)?;
        let found = crate::enumerate(&quotient, control, each)?;
        Ok(self.reply(CycleCount::new(&quotient, found, control)?))
    }

    /// Finds the most symmetric Hamiltonian cycle, and rules out any with more symmetry.
    pub fn compression(&self, control: &mut Control) -> Result<Reply<SpaceCompression>> {
        let graph = Graph::of_space(&self.space, Compression::MAX_VERTICES, control)?;
        let compression = crate::compression(&graph, self.request.graph_options(), control)?;
        let certificate = self.request.graph_certificate(|| Some(compression.certificate(&graph)));
        let word = compression.word(&self.space, &graph)?;
        Ok(Reply { certificate, ..self.reply(SpaceCompression { compression, word }) })
    }

    /// The LCF code of the word, which is a Hamiltonian cycle of a cubic graph.
    pub fn lcf(&self, control: &mut Control) -> Result<String> {
        Ok(crate::lcf(&self.space, self.word()?, control)?)
    }
}
