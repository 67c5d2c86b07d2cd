//! Plays an experiment's games on one board, in the quickest way that its strategy allows.

use std::ops::Range;
use std::sync::Arc;

use rand::RngExt;

use super::engine::threads::{self, Pulse};
use super::engine::{Board, RandomGames};
use super::{Builtin, Code, Experiment, Record, Rules, Strategy, Tree, View};
use crate::{Dice, Result};

/// Games are played a batch at a time and reported in order, so memory doesn't grow with their number.
pub(super) struct Player {
    experiment: Experiment,
    board: Arc<Board>,
    threads: usize,
    method: Method,
}

enum Method {
    /// The assignment's strategy.
    Bitsets(RandomGames),
    /// A strategy without chance: the guesses that each code takes, read off its tree.
    Lookup(Vec<u8>),
    /// Any other strategy is asked in every round of every game.
    Ask,
}

impl Player {
    pub(super) fn new(experiment: &Experiment, rules: Rules, threads: usize) -> Result<Self> {
        let mut player = Self {
            experiment: experiment.clone(),
            board: Arc::new(Board::new(rules)),
            threads,
            method: Method::Ask,
        };
        if Builtin::behind(&*experiment.strategy) == Some(Builtin::RANDOM) {
            player.method = Method::Bitsets(RandomGames::new(&player.board));
        } else if let Some(tree) = player.tree()? {
            let codes = &player.board.codes;
            let mut lengths = vec![0; codes.len()];
            tree.games(1, &mut |secret, guesses| {
                lengths[codes.partition_point(|&code| code < secret)] = guesses as u8;
            });
            player.method = Method::Lookup(lengths);
        }
        Ok(player)
    }

    /// As much of the strategy's tree as the games will need.
    fn tree(&self) -> Result<Option<Tree>> {
        let (board, games) = (&self.board, self.experiment.games);
        let secrets = (games < board.codes.len() as u64).then(|| {
            let mut drawn = vec![false; board.codes.len()];
            (1..=games).for_each(|game| drawn[self.secret(game)] = true);
            let codes = board.packed.iter().zip(drawn);
            codes
                .filter_map(|(&code, drawn)| drawn.then_some(code))
                .collect()
        });
        Tree::grow(
            board,
            &self.experiment.strategy,
            secrets,
            self.threads,
            &mut |_| (),
        )
    }

    fn dice(&self, game: u64) -> Dice {
        self.experiment.dice(self.board.rules, game)
    }

    /// Where the secret of `game` stands in the list of all codes.
    fn secret(&self, game: u64) -> usize {
        self.dice(game).random_range(0..self.board.codes.len())
    }

    /// Plays a batch of games from `first` on.
    pub(super) fn batch(self: &Arc<Self>, first: u64) -> Result<impl Iterator<Item = Record>> {
        const JOBS_PER_THREAD: u64 = 64;
        let per_job = match self.method {
            Method::Ask => 1,
            _ => 128,
        };
        let end = first + per_job * JOBS_PER_THREAD * self.threads as u64;
        let end = end.min(self.experiment.games + 1);
        let player = Arc::clone(self);
        let batch = move |pulse: &Pulse| {
            let jobs = (end - first).div_ceil(per_job) as usize;
            threads::map(player.threads, jobs, |job| {
                let start = first + job as u64 * per_job;
                player.play(start..end.min(start + per_job), pulse)
            })
        };
        let jobs = match self.method {
            Method::Ask => threads::supervise(false, &mut |_| (), batch)?,
            _ => batch(&Pulse::default()),
        };
        let jobs: Vec<_> = jobs.into_iter().collect::<Result<_>>()?;
        let rules = self.board.rules;
        let games = jobs.into_iter().flatten().zip(first..);
        Ok(games.map(move |((secret, guesses), game)| Record::new(rules, game, secret, guesses)))
    }

    /// The secret of each game, and the guesses it takes.
    fn play(&self, games: Range<u64>, pulse: &Pulse) -> Result<Vec<(Code, u32)>> {
        let dice = games.clone().map(|game| self.dice(game));
        match &self.method {
            Method::Bitsets(random) => Ok(random.play(&mut dice.collect::<Vec<_>>())),
            Method::Lookup(lengths) => {
                let secrets = games.map(|game| self.secret(game));
                Ok(secrets
                    .map(|i| (self.board.codes[i], lengths[i].into()))
                    .collect())
            }
            Method::Ask => {
                let outcome = |dice| {
                    let guesses = play_out(&self.board, &*self.experiment.strategy, dice, pulse)?;
                    Ok((guesses[guesses.len() - 1], guesses.len() as u32))
                };
                dice.map(outcome).collect()
            }
        }
    }
}

/// Draws a secret and returns the guesses that crack it, past round 8 if need be.
pub(super) fn play_out(
    board: &Arc<Board>,
    strategy: &dyn Strategy,
    mut dice: Dice,
    pulse: &Pulse,
) -> Result<Vec<Code>> {
    let secret = board.codes[dice.random_range(0..board.codes.len())];
    let mut view = View::start(board);
    *view.dice() = Some(dice);
    let mut guesses = Vec::new();
    while guesses.last() != Some(&secret) {
        let guess = view.ask(strategy)?;
        pulse.beat(guess == secret);
        view.play(guess, secret);
        guesses.push(guess);
    }
    Ok(guesses)
}
