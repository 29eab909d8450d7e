//! The limits of a configuration. Once one is passed, every evaluation fails at once.

use super::{eval::Eval, value::Value};
use crate::report::Place;
use ferrule_core::yaml::MAX_DEPTH;
use ferrule_files::Problem;
use std::cell::{Cell, RefCell};

pub const MAX_COUNT: usize = 10_000;
pub const MAX_INSTANCES: usize = 50_000;
pub const MAX_MODULE_DEPTH: usize = 16;
const MAX_VALUE_BYTES: usize = 8 << 20;
const MAX_CHAIN: usize = 2000;
const MAX_STEPS: usize = 5_000_000;
const MAX_DEPENDENCIES: usize = 50_000;

/// Making this much of a value counts as a step.
const BYTES_PER_STEP: usize = 64;

#[derive(Default)]
pub struct Budget {
    steps: Cell<usize>,
    chain: Cell<usize>,
    dependencies: Cell<usize>,
    pub refusal: RefCell<Option<Problem>>,
}

impl Budget {
    pub fn refuse<T>(&self, problem: Problem) -> Eval<T> {
        self.refusal.borrow_mut().get_or_insert(problem);
        Err("the input is refused".into())
    }

    pub fn require(
        &self,
        holds: bool,
        place: impl Fn() -> Place,
        message: impl Fn() -> String,
    ) -> Eval<()> {
        match holds {
            _ if self.refusal.borrow().is_some() => Err("the input is refused".into()),
            true => Ok(()),
            false => self.refuse(place().problem(None, message())),
        }
    }

    pub fn spend(&self, steps: usize, place: impl Fn() -> Place) -> Eval<()> {
        self.steps.set(self.steps.get() + steps);
        self.require(self.steps.get() <= MAX_STEPS, place, || {
            format!("evaluating takes more than the limit of {MAX_STEPS} steps")
        })
    }

    /// `depends_on` between two blocks makes one for each pair of their instances.
    pub fn depend(&self, count: usize, place: impl Fn() -> Place) -> Eval<()> {
        self.dependencies.set(self.dependencies.get() + count);
        self.require(self.dependencies.get() <= MAX_DEPENDENCIES, place, || {
            format!("depends_on makes more than the limit of {MAX_DEPENDENCIES} dependencies between instances")
        })
    }

    pub fn nested<T>(&self, place: impl Fn() -> Place, work: impl FnOnce() -> Eval<T>) -> Eval<T> {
        self.spend(1, &place)?;
        self.require(self.chain.get() < MAX_CHAIN, place, || {
            format!("expressions depend on each other deeper than the limit of {MAX_CHAIN}")
        })?;
        self.chain.set(self.chain.get() + 1);
        let outcome = work();
        self.chain.set(self.chain.get() - 1);
        outcome
    }

    pub fn admit(&self, value: Value, place: impl Fn() -> Place) -> Eval {
        let mut room = MAX_VALUE_BYTES;
        let size =
            if value.fits(&mut room, MAX_DEPTH) { MAX_VALUE_BYTES - room } else { usize::MAX };
        self.admit_size(size, &place)?;
        self.spend(size / BYTES_PER_STEP, place).map(|()| value)
    }

    pub fn admit_size(&self, bytes: usize, place: impl Fn() -> Place) -> Eval<()> {
        self.require(bytes <= MAX_VALUE_BYTES, place, || {
            format!(
                "a value is past the limit of {} MiB or {MAX_DEPTH} levels",
                MAX_VALUE_BYTES >> 20
            )
        })
    }
}
