//! Why a reconcile is due, and how urgent it is. That decides its turn in the queue and at the rate gate.

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Somebody has changed or deleted the object.
    Edit,
    /// It is new, something that it uses has changed, or AWS is working on it.
    Work,
    /// The change feed has named its resource.
    Event,
    /// A poll, or a late retry.
    Routine,
}

impl Priority {
    pub const ALL: [Self; 4] = [Self::Edit, Self::Work, Self::Event, Self::Routine];
}

/// Where several come together, the last of these counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trigger {
    Timer,
    /// Something that it takes values from has changed, though perhaps not those values.
    Inputs,
    /// Nothing less than a whole reconcile will do.
    Change,
}
