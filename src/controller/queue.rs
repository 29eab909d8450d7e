//! Decides which object gets the next reconcile. Each priority has workers of its own, its kinds share
//! them evenly, and no object runs twice at once.

use ferrule_core::{Key, Priority, Trigger};
use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
    time::Duration,
};
use tokio::{sync::watch, time::Instant};

/// For each priority.
const WORKERS: usize = 32;

/// The polls that share a survey are all due at once, and spacing them lowers a sweep's peak memory.
/// A few may start together, since timers are coarser than this.
const POLL_SPACING: Duration = Duration::from_micros(700);
const POLL_BURST: u32 = 4;

#[derive(Default)]
pub struct Queue {
    places: HashMap<Arc<Key>, Position>,
    timers: BTreeSet<(Instant, Arc<Key>)>,
    /// For each priority, by kind.
    lanes: [BTreeMap<&'static str, Lane>; Priority::ALL.len()],
    tickets: u64,
    /// Until when the polls that have started take up their spacing.
    polled_until: Option<Instant>,
}

#[derive(Default)]
struct Lane {
    /// By ticket.
    waiting: BTreeMap<u64, Arc<Key>>,
    running: usize,
}

enum Position {
    Timer(Instant, Priority),
    Waiting { priority: Priority, ticket: u64, trigger: Trigger },
    Running { lane: Priority, urgency: watch::Sender<Priority>, woken: Option<(Priority, Trigger)> },
}

pub struct Turn {
    pub key: Arc<Key>,
    /// It rises if the object is woken meanwhile, since that has to wait for this reconcile.
    pub priority: watch::Receiver<Priority>,
    pub trigger: Trigger,
}

impl Queue {
    pub fn wake(&mut self, key: Arc<Key>, mut priority: Priority, mut trigger: Trigger) {
        match self.places.get_mut(&key) {
            Some(Position::Running { urgency, woken, .. }) => {
                let (first, strongest) = woken.unwrap_or((priority, trigger));
                *woken = Some((first.min(priority), strongest.max(trigger)));
                return urgency.send_modify(|now| *now = priority.min(*now));
            }
            Some(Position::Waiting { priority: before, trigger: earlier, ticket }) => {
                trigger = trigger.max(*earlier);
                if *before <= priority {
                    return *earlier = trigger;
                }
                self.lanes[*before as usize].entry(key.kind).or_default().waiting.remove(ticket);
            }
            Some(Position::Timer(at, before)) => {
                priority = priority.min(*before);
                self.timers.remove(&(*at, key.clone()));
            }
            None => {}
        }
        self.line_up(key, priority, trigger);
    }

    fn line_up(&mut self, key: Arc<Key>, priority: Priority, trigger: Trigger) {
        self.tickets += 1;
        let lane = self.lanes[priority as usize].entry(key.kind).or_default();
        lane.waiting.insert(self.tickets, key.clone());
        self.places.insert(key, Position::Waiting { priority, ticket: self.tickets, trigger });
    }

    /// For an object that is not in the queue.
    pub fn set_timer(&mut self, key: Arc<Key>, at: Instant, priority: Priority) {
        self.places.insert(key.clone(), Position::Timer(at, priority));
        self.timers.insert((at, key));
    }

    /// `None` when nothing is due that has a free worker.
    pub fn start_next(&mut self, now: Instant) -> Option<Turn> {
        while self.timers.first().is_some_and(|(due, _)| *due <= now) {
            let (_, key) = self.timers.pop_first()?;
            if let Some(&Position::Timer(_, priority)) = self.places.get(&key) {
                self.line_up(key, priority, Trigger::Timer);
            }
        }
        let (lane, key) = Priority::ALL.into_iter().find_map(|priority| {
            let is_early = priority == Priority::Routine && self.next_poll() > Some(now);
            if is_early || !self.has_free_worker(priority) {
                return None;
            }
            let lanes = &mut self.lanes[priority as usize];
            let lane = (lanes.values_mut().filter(|lane| !lane.waiting.is_empty()))
                .min_by_key(|lane| (lane.running, lane.waiting.keys().next().copied()))?;
            lane.running += 1;
            Some((priority, lane.waiting.pop_first()?.1))
        })?;
        if lane == Priority::Routine {
            self.polled_until =
                Some(self.polled_until.map_or(now, |until| until.max(now)) + POLL_SPACING);
        }
        let (urgency, priority) = watch::channel(lane);
        let before =
            self.places.insert(key.clone(), Position::Running { lane, urgency, woken: None });
        let Some(Position::Waiting { trigger, .. }) = before else {
            unreachable!("it was in a lane")
        };
        Some(Turn { key, priority, trigger })
    }

    /// `again` is `None` for an object that is gone.
    pub fn finish(&mut self, key: Arc<Key>, again: Option<(Instant, Priority)>) {
        let Some(Position::Running { lane, woken, .. }) = self.places.remove(&key) else {
            return;
        };
        self.lanes[lane as usize].entry(key.kind).or_default().running -= 1;
        match (woken, again) {
            (Some((woken, trigger)), _) => {
                self.wake(key, again.map_or(woken, |(_, next)| next.min(woken)), trigger)
            }
            (None, Some((at, priority))) => self.set_timer(key, at, priority),
            (None, None) => {}
        }
    }

    /// How many objects wait for a worker.
    pub fn depth(&self) -> usize {
        self.lanes.iter().flat_map(BTreeMap::values).map(|lane| lane.waiting.len()).sum()
    }

    pub fn next_due(&self) -> Option<Instant> {
        let is_waiting =
            self.lanes[Priority::Routine as usize].values().any(|lane| !lane.waiting.is_empty());
        let poll =
            self.next_poll().filter(|_| is_waiting && self.has_free_worker(Priority::Routine));
        self.timers.first().map(|(at, _)| *at).into_iter().chain(poll).min()
    }

    fn next_poll(&self) -> Option<Instant> {
        self.polled_until?.checked_sub(POLL_SPACING * (POLL_BURST - 1))
    }

    fn has_free_worker(&self, priority: Priority) -> bool {
        self.lanes[priority as usize].values().map(|lane| lane.running).sum::<usize>() < WORKERS
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Priority::{Edit, Event, Routine, Work};
    use Trigger::{Change, Inputs, Timer};

    fn key(kind: &'static str, name: impl ToString) -> Arc<Key> {
        Key::new(kind, "", &name.to_string()).into()
    }

    fn start_all(queue: &mut Queue) -> Vec<String> {
        std::iter::from_fn(|| queue.start_next(Instant::now()))
            .map(|turn| turn.key.name.clone())
            .collect()
    }

    #[test]
    fn a_change_goes_before_timers_and_is_not_lost_during_a_reconcile() {
        let (mut queue, now) = (Queue::default(), Instant::now());
        queue.set_timer(key("k", "polled"), now, Routine);
        queue.wake(key("k", "new"), Work, Change);
        queue.wake(key("k", "edited"), Work, Change);
        queue.wake(key("k", "edited"), Edit, Change);
        let turns = [(); 3].map(|()| queue.start_next(now).unwrap());
        let order = turns.each_ref().map(|turn| (&*turn.key.name, turn.trigger));
        assert_eq!(order, [("edited", Change), ("new", Change), ("polled", Timer)]);

        queue.wake(key("k", "polled"), Edit, Change);
        assert_eq!(*turns[2].priority.borrow(), Edit);
        assert_eq!(start_all(&mut queue), [""; 0]);
        queue.finish(key("k", "polled"), None);
        assert_eq!(start_all(&mut queue), ["polled"]);
    }

    #[test]
    fn a_backlog_holds_up_neither_edits_nor_other_kinds() {
        let mut queue = Queue::default();
        (0..100).for_each(|number| queue.wake(key("many", number), Work, Change));
        assert_eq!((start_all(&mut queue).len(), queue.depth()), (32, 68));

        queue.wake(key("few", "other"), Work, Change);
        queue.wake(key("many", 99), Edit, Change);
        assert_eq!(start_all(&mut queue), ["99"]);
        queue.finish(key("many", 0), None);
        assert_eq!(start_all(&mut queue), ["other"]);
    }

    #[test]
    fn polls_that_are_due_together_start_a_few_at_a_time() {
        let (mut queue, now) = (Queue::default(), Instant::now());
        (0..10).for_each(|number| queue.set_timer(key("k", number), now, Routine));
        assert_eq!(std::iter::from_fn(|| queue.start_next(now)).count(), POLL_BURST as usize);
        assert_eq!(queue.next_due(), Some(now + POLL_SPACING));
        assert!(queue.start_next(now + POLL_SPACING).is_some());
    }

    #[test]
    fn a_flood_of_events_takes_only_its_own_workers_and_a_hint_weakens_no_wake() {
        let mut queue = Queue::default();
        (0..1000).for_each(|number| queue.wake(key("k", number), Event, Change));
        assert_eq!(start_all(&mut queue).len(), WORKERS);
        queue.wake(key("k", 999), Work, Inputs);
        queue.wake(key("k", "edited"), Edit, Change);
        let turns = [(); 2].map(|()| queue.start_next(Instant::now()).unwrap());
        let order = turns.each_ref().map(|turn| (&*turn.key.name, turn.trigger));
        assert_eq!(order, [("edited", Change), ("999", Change)]);
    }
}
