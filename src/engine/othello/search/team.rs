//! Runs one search on several threads, and ends it when told.
//!
//! Every thread searches the same tree. A thread puts off a move that another is already searching,
//! and finds the answer in the shared table when it comes back to it. This is known as ABDADA.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use super::endgame::LATE_EMPTIES;
use super::estimates::Estimates;
use super::history::History;
use super::late_table::LateTable;
use super::leaves::Node;
use super::probcut::Errors;
use super::reach::Reach;
use super::table::Table;
use super::tree::{Interrupt, Searched, Worker};
use crate::engine::othello::board::{Board, Value};
use crate::engine::othello::eval::Network;
use crate::engine::othello::kernels::{self, Kernels, Task};
use crate::game_core::othello::Square;
use crate::support::Stop;

/// A thread looks up from its work this often. A search that is smaller always gets its answer.
const NODES_BETWEEN_POLLS: u64 = 1000;

/// The tables that outlive a search.
pub struct Memory {
    table: Table,
    threads: Vec<ThreadMemory>,
}

/// The small tables that each thread keeps for itself.
struct ThreadMemory {
    late_table: LateTable,
    estimates: Estimates,
}

impl ThreadMemory {
    fn new() -> ThreadMemory {
        ThreadMemory {
            late_table: LateTable::new(),
            estimates: Estimates::new(),
        }
    }
}

impl Memory {
    /// A shared table of `bytes`, and a small one for each thread.
    pub fn new(bytes: usize, threads: usize) -> Memory {
        Memory {
            table: Table::new(bytes),
            threads: (0..threads.max(1)).map(|_| ThreadMemory::new()).collect(),
        }
    }

    /// The size of the shared table.
    pub fn bytes(&self) -> usize {
        self.table.bytes()
    }
}

/// When a search must end.
#[derive(Clone, Debug, Default)]
pub struct Limit {
    pub stop: Stop,
    pub deadline: Option<Instant>,
}

impl Limit {
    /// No limit but the flag.
    pub fn until(stop: &Stop) -> Limit {
        Limit {
            stop: stop.clone(),
            deadline: None,
        }
    }

    /// The same limit, but no later than `time` from now.
    pub fn within(self, time: Option<Duration>) -> Limit {
        let end = time.and_then(|time| Instant::now().checked_add(time));
        Limit {
            deadline: self.deadline.into_iter().chain(end).min(),
            ..self
        }
    }

    pub fn is_reached(&self) -> bool {
        self.stop.is_raised()
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// What a search asks about a position.
#[derive(Clone, Copy)]
pub struct Question {
    pub key: u64,
    pub reach: Reach,
    pub alpha: Value,
    pub beta: Value,
}

impl Question {
    /// Whether it is a yes-or-no question that must be answered for certain.
    #[inline(always)]
    pub fn wants_proof(self, board: Board) -> bool {
        self.beta == self.alpha + 1 && self.reach.is_exact(board)
    }
}

/// What the threads of one search tell each other.
pub struct Team<'a> {
    limit: &'a Limit,
    finished: Stop,
    /// The keys of the positions that are being searched. Empty when there is only one thread.
    claims: Vec<AtomicU64>,
}

/// Tells other threads, until it is dropped, that a position is being searched.
pub struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

impl Team<'_> {
    /// Whether a node is large enough for threads to divide its moves.
    #[inline(always)]
    pub fn shares(&self, board: Board, reach: Reach) -> bool {
        let least = if reach.sees_the_end(board) {
            LATE_EMPTIES + 3
        } else {
            5
        };
        !self.claims.is_empty() && reach.depth >= least
    }

    /// `None` if another thread has the position.
    #[inline(always)]
    pub fn claim(&self, key: u64) -> Option<Claim<'_>> {
        let slot = &self.claims[key as usize % self.claims.len()];
        (slot.swap(key, Relaxed) != key).then(|| Claim(slot))
    }
}

impl<K: Kernels> Worker<'_, K> {
    /// Now and then, checks that the work in hand is still wanted.
    #[inline(always)]
    pub(super) fn poll(&mut self) -> Searched<()> {
        if self.nodes < self.next_poll {
            return Ok(());
        }
        self.next_poll = self.nodes + NODES_BETWEEN_POLLS;
        self.look_up()
    }

    #[cold]
    fn look_up(&self) -> Searched<()> {
        if self.team.finished.is_raised() || self.team.limit.is_reached() {
            return Err(Interrupt::Stopped);
        }
        for (place, question) in (0..).zip(&self.path) {
            let entry = self.table.get(question.key);
            let answer = entry
                .and_then(|entry| entry.settles(question.reach, question.alpha, question.beta));
            if let Some(value) = answer {
                return Err(Interrupt::Answered {
                    place,
                    value: value as i16,
                });
            }
        }
        Ok(())
    }
}

/// A job of thinking, which may search many positions.
pub struct Search<'a> {
    pub(super) network: &'a Network,
    memory: &'a mut Memory,
    pub limit: Limit,
    /// How many positions the job has visited.
    pub nodes: u64,
}

impl<'a> Search<'a> {
    pub fn new(network: &'a Network, memory: &'a mut Memory, limit: Limit) -> Search<'a> {
        memory.table.grow_older();
        Search {
            network,
            memory,
            limit,
            nodes: 0,
        }
    }

    pub(super) fn table(&self) -> &Table {
        &self.memory.table
    }

    /// One pass over a board that has a legal move. `None` if the limit was reached.
    pub(super) fn pass(
        &mut self,
        board: Board,
        reach: Reach,
        alpha: Value,
        beta: Value,
    ) -> Option<(Value, Square)> {
        let question = Question {
            key: board.key(),
            reach,
            alpha,
            beta,
        };
        kernels::with_fastest(Pass {
            search: self,
            board,
            question,
        })
    }
}

/// One search of one position with one window.
pub(super) struct Pass<'s, 'a> {
    pub search: &'s mut Search<'a>,
    pub board: Board,
    pub question: Question,
}

impl Task for Pass<'_, '_> {
    type Output = Option<(Value, Square)>;

    fn perform(self, kernels: impl Kernels) -> Self::Output {
        let Pass {
            search,
            board,
            question,
        } = self;
        let Memory {
            table,
            threads: memories,
        } = &mut *search.memory;
        // A small search is over before a thread has started.
        let small = if question.reach.sees_the_end(board) {
            16
        } else {
            9
        };
        let threads = if question.reach.depth <= small {
            1
        } else {
            memories.len()
        };
        let team = Team {
            limit: &search.limit,
            finished: Stop::default(),
            claims: (0..if threads > 1 { 4096 } else { 0 })
                .map(|_| AtomicU64::new(0))
                .collect(),
        };
        let first = table.get(question.key).map(|entry| entry.best);
        let mut jobs = memories[..threads].iter_mut().map(|memory| {
            let mut worker = Worker {
                kernels,
                network: search.network,
                errors: Errors::fitted(),
                table,
                late_table: &mut memory.late_table,
                estimates: &mut memory.estimates,
                history: History::new(),
                team: &team,
                path: Vec::new(),
                nodes: 1,
                next_poll: NODES_BETWEEN_POLLS,
            };
            move || {
                let answer = worker.expand(&Node::new(board), question, first);
                worker.team.finished.raise();
                (answer.ok(), worker.nodes)
            }
        });
        let mut own_job = jobs.next()?;
        let (answer, nodes) = thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let helpers: Vec<_> = jobs
                .flat_map(|job| thread::Builder::new().spawn_scoped(scope, job))
                .collect();
            let own = own_job();
            let others = helpers.into_iter().flat_map(|helper| helper.join());
            others.fold(own, |(answer, nodes), (other, more)| {
                (answer.or(other), nodes + more)
            })
        });
        search.nodes += nodes;
        answer
    }
}
