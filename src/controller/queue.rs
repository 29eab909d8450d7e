//! Decides which object gets the next pass. Changes go before timers, and no object runs twice at once.

use crate::object::Key;
use std::collections::{BTreeSet, HashMap, VecDeque};
use tokio::time::Instant;

#[derive(Default)]
pub struct Queue {
    places: HashMap<Key, Place>,
    woken: VecDeque<Key>,
    timers: BTreeSet<(Instant, Key)>,
}

enum Place {
    Woken,
    Due(Instant),
    Running { is_woken: bool },
}

impl Queue {
    pub fn wake(&mut self, key: Key) {
        match self.places.get_mut(&key) {
            Some(Place::Woken) => return,
            Some(Place::Running { is_woken }) => return *is_woken = true,
            Some(Place::Due(at)) => drop(self.timers.remove(&(*at, key.clone()))),
            None => {}
        }
        self.places.insert(key.clone(), Place::Woken);
        self.woken.push_back(key);
    }

    pub fn start_next(&mut self, now: Instant) -> Option<Key> {
        let key = match self.woken.pop_front() {
            Some(key) => key,
            None if self.next_due()? <= now => self.timers.pop_first()?.1,
            None => return None,
        };
        self.places.insert(key.clone(), Place::Running { is_woken: false });
        Some(key)
    }

    /// `again` is `None` for an object that is gone.
    pub fn finish(&mut self, key: Key, again: Option<Instant>) {
        match (self.places.remove(&key), again) {
            (Some(Place::Running { is_woken: true }), _) => self.wake(key),
            (_, Some(at)) => {
                self.places.insert(key.clone(), Place::Due(at));
                self.timers.insert((at, key));
            }
            (_, None) => {}
        }
    }

    /// How many objects could have a pass now.
    pub fn depth(&self, now: Instant) -> usize {
        self.woken.len() + self.timers.iter().take_while(|(at, _)| *at <= now).count()
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.timers.first().map(|(at, _)| *at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_goes_before_timers_and_is_not_lost_during_a_pass() {
        let key = |name: &str| Key { kind: "k", namespace: String::new(), name: name.into() };
        let (mut queue, now) = (Queue::default(), Instant::now());
        queue.finish(key("polled"), Some(now));
        queue.wake(key("edited"));
        queue.wake(key("edited"));
        assert_eq!(queue.start_next(now), Some(key("edited")));

        queue.wake(key("edited"));
        assert_eq!(queue.start_next(now), Some(key("polled")));
        assert_eq!(queue.start_next(now), None);
        queue.finish(key("edited"), None);
        assert_eq!(queue.start_next(now), Some(key("edited")));
    }
}
