//! How urgent a pass is, which decides its turn in the queue and at the rate gate.

use tokio::sync::watch::Receiver;

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Somebody has changed or deleted the object.
    Edit,
    /// It is new, something that it uses has changed, or AWS is working on it.
    Work,
    /// A poll, or a late retry.
    Routine,
}

tokio::task_local! {
    static CURRENT: Receiver<Priority>;
}

impl Priority {
    pub const ALL: [Self; 3] = [Self::Edit, Self::Work, Self::Routine];

    /// Runs a pass at the priority that `channel` has at each moment.
    pub fn scope<F: Future>(channel: Receiver<Self>, pass: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(channel, pass)
    }

    /// Outside a pass, a person is waiting.
    pub fn current() -> Self {
        CURRENT.try_with(|channel| *channel.borrow()).unwrap_or(Self::Edit)
    }

    /// Returns once the running pass is more urgent than this.
    pub async fn is_exceeded(self) {
        if let Ok(mut channel) = CURRENT.try_with(Receiver::clone)
            && channel.wait_for(|now| *now < self).await.is_ok()
        {
            return;
        }
        std::future::pending().await
    }
}
