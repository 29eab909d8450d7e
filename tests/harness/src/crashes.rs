//! Kills the operator at random writes.

use super::{Managed, Stage, eventually};
use ferrule_simulator::{Effect, Fault, Target};
use std::time::Duration;

/// A seeded generator, so that a failure can be repeated with `FERRULE_SEED`.
pub struct Dice(u64);

impl Dice {
    pub fn from_environment() -> Self {
        Self(std::env::var("FERRULE_SEED").map_or(1, |seed| seed.parse().unwrap()))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }
}

impl Stage<'_> {
    /// Starts the operator, and kills it before, after or between writes, until every object passes `check`. Returns how often.
    pub fn crash_at_random<T>(
        &mut self,
        dice: &mut Dice,
        objects: &[Managed],
        check: fn(&Managed) -> Result<T, String>,
    ) -> usize {
        let (mut open, mut kills) = (objects.to_vec(), 0);
        self.kill();
        loop {
            let moment = [Effect::HangBefore, Effect::HangAfter, Effect::Delay(Duration::ZERO)]
                [dice.below(3)]
            .clone();
            let passing = dice.below(5);
            let fatal = self.aws.inject(Fault::new(Target::Writes, moment).skip(passing).times(1));
            // No later write gets through, so the number of crashes does not depend on how fast this thread is.
            let hold =
                self.aws.inject(Fault::new(Target::Writes, Effect::HangBefore).skip(passing));
            self.restart();
            eventually("it is done, or has made the fatal write", || {
                while fatal.hits() == 0
                    && let Some(object) = open.last()
                {
                    check(object)?;
                    open.pop();
                }
                Ok::<_, String>(())
            });
            if fatal.hits() > 0 {
                std::thread::sleep(Duration::from_millis(dice.below(50) as u64));
                self.kill();
            }
            hold.remove();
            fatal.remove();
            if fatal.hits() == 0 {
                break;
            }
            self.kill();
            kills += 1;
        }
        kills
    }
}
