//! Failures that a test injects, and the choice of which one a call meets.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::error::AwsError;
use crate::journal::Call;
use crate::json::items;
use crate::lock;

/// The calls that a fault applies to. Only `Operation` can select an STS call.
#[derive(Clone, Debug)]
pub enum Target {
    Any,
    Writes,
    Reads,
    Operation(String),
}

/// What happens to a call that meets a fault.
#[derive(Clone, Debug)]
pub enum Effect {
    /// The service's own throttling error.
    Throttle,
    /// 403 AccessDeniedException.
    Deny,
    /// 500, and not applied.
    ServerError,
    /// This error, and not applied.
    Error(AwsError),
    /// Served late, even if the client has gone meanwhile.
    Delay(Duration),
    /// Applied, and then the connection closes without a reply.
    LoseReply,
    /// Never applied and never answered.
    HangBefore,
    /// Applied and never answered.
    HangAfter,
    /// HTTP 200 with every item failed and not applied. Only PutTargets, RemoveTargets and the two
    /// SCRAM batch calls meet this fault.
    FailItems { code: String, message: String },
    /// Served, and then changed, for a state or a spelling that the simulator does not reach.
    Rewrite(fn(&mut Value)),
    /// Served, with only the members that the model requires.
    OmitOptional,
    /// Served, with `FUTURE_VALUE` for every enum value.
    UnknownEnums,
}

/// An effect, and the calls that meet it.
#[derive(Clone, Debug)]
pub struct Fault {
    target: Target,
    effect: Effect,
    to_skip: usize,
    remaining: usize,
    /// The requests that have met it, if each may only once.
    met: Option<Vec<(String, Value)>>,
    /// What a request must have somewhere in its input.
    fragment: Option<String>,
    spared: Spared,
}

/// Which of the matching calls get through all the same.
#[derive(Clone, Debug)]
enum Spared {
    None,
    /// By a seeded generator, so that a run can be repeated.
    ByChance {
        percent_hit: u64,
        state: u64,
    },
    /// By a bucket that holds one second's calls.
    WithinQuota {
        per_second: f64,
        tokens: f64,
        filled: Instant,
    },
}

impl Spared {
    fn spares_next(&mut self) -> bool {
        match self {
            Self::None => false,
            Self::ByChance { percent_hit, state } => {
                *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                (*state >> 33) % 100 >= *percent_hit
            }
            Self::WithinQuota { per_second, tokens, filled } => {
                let now = Instant::now();
                let earned = (now - std::mem::replace(filled, now)).as_secs_f64() * *per_second;
                *tokens = (*tokens + earned).min(*per_second);
                let has_token = *tokens >= 1.0;
                *tokens -= f64::from(has_token);
                has_token
            }
        }
    }
}

impl Fault {
    /// A fault for every matching call.
    pub fn new(target: Target, effect: Effect) -> Fault {
        Fault {
            target,
            effect,
            to_skip: 0,
            remaining: usize::MAX,
            met: None,
            fragment: None,
            spared: Spared::None,
        }
    }

    /// A fault for every call of one operation.
    pub fn on(operation: &str, effect: Effect) -> Fault {
        Fault::new(Target::Operation(operation.to_owned()), effect)
    }

    /// Lets this many matching calls through first.
    pub fn skip(self, calls: usize) -> Fault {
        Fault { to_skip: calls, ..self }
    }

    /// Ends the fault after this many calls have met it.
    pub fn times(self, calls: usize) -> Fault {
        Fault { remaining: calls, ..self }
    }

    /// Lets a request through when it comes again, so that one run can fail at every call.
    pub fn once_per_request(self) -> Fault {
        Fault { met: Some(Vec::new()), ..self }
    }

    /// Only for requests with this text in their input.
    pub fn mentioning(self, fragment: &str) -> Fault {
        Fault { fragment: Some(fragment.to_owned()), ..self }
    }

    /// Only for about this share of the calls.
    pub fn percent(self, percent_hit: u64) -> Fault {
        Fault { spared: Spared::ByChance { percent_hit, state: 1 }, ..self }
    }

    /// Only for the calls beyond this many per second.
    pub fn beyond_rate(self, per_second: u32) -> Fault {
        let per_second = f64::from(per_second);
        let spared = Spared::WithinQuota { per_second, tokens: per_second, filled: Instant::now() };
        Fault { spared, ..self }
    }

    fn matches(&self, call: &Call) -> bool {
        let is_same = |(name, input): &(String, Value)| {
            *name == call.operation && *input == call.input_without_token()
        };
        let is_lacking = |fragment: &String| !call.input.to_string().contains(fragment);
        if self.met.iter().flatten().any(is_same) || self.fragment.as_ref().is_some_and(is_lacking)
        {
            return false;
        }
        if matches!(self.effect, Effect::FailItems { .. }) && failed_items(call, "", "").is_none() {
            return false;
        }
        match &self.target {
            Target::Operation(name) => *name == call.operation,
            _ if call.service == "sts" => false,
            Target::Any => true,
            Target::Writes => call.is_write,
            Target::Reads => !call.is_write,
        }
    }
}

#[derive(Debug, Default)]
struct Progress {
    hits: AtomicUsize,
    removed: AtomicBool,
}

/// Watches or ends an injected fault. Dropping the handle leaves the fault in place.
#[derive(Clone, Debug)]
pub struct FaultHandle(Arc<Progress>);

impl FaultHandle {
    /// How many calls met the fault. `HangAfter` and `LoseReply` count a call once it is applied.
    pub fn hits(&self) -> usize {
        self.0.hits.load(Ordering::SeqCst)
    }

    /// Spares later calls. Those already hanging stay so.
    pub fn remove(&self) {
        self.0.removed.store(true, Ordering::SeqCst);
    }

    pub(crate) fn count_hit(&self) {
        self.0.hits.fetch_add(1, Ordering::SeqCst);
    }
}

#[derive(Default)]
pub struct Faults(Mutex<Vec<(Fault, FaultHandle)>>);

impl Faults {
    pub fn inject(&self, fault: Fault) -> FaultHandle {
        let handle = FaultHandle(Arc::default());
        lock(&self.0).push((fault, handle.clone()));
        handle
    }

    pub fn clear(&self) {
        lock(&self.0).clear();
    }

    /// The oldest fault that is due for this call. The call counts towards every fault's `skip`.
    pub fn choose(&self, call: &Call) -> Option<(Effect, FaultHandle)> {
        let mut faults = lock(&self.0);
        faults.retain(|(fault, handle)| {
            fault.remaining > 0 && !handle.0.removed.load(Ordering::SeqCst)
        });
        let mut chosen = None;
        for (fault, handle) in faults.iter_mut().filter(|(fault, _)| fault.matches(call)) {
            if fault.to_skip > 0 {
                fault.to_skip -= 1;
            } else if chosen.is_none() && !fault.spared.spares_next() {
                fault.remaining -= 1;
                if let Some(met) = &mut fault.met {
                    met.push((call.operation.clone(), call.input_without_token()));
                }
                chosen = Some((fault.effect.clone(), handle.clone()));
            }
        }
        chosen
    }
}

/// The reply in which every item of a batch call has failed, or none for any other call.
pub fn failed_items(call: &Call, code: &str, message: &str) -> Option<Value> {
    let input = &call.input;
    let entry = |member: &str, id: &Value| {
        let mut entry = json!({ "ErrorCode": code, "ErrorMessage": message });
        entry[member] = id.clone();
        entry
    };
    let failed: Vec<Value> = match call.operation.as_str() {
        "PutTargets" => {
            items(&input["Targets"]).iter().map(|target| entry("TargetId", &target["Id"])).collect()
        }
        "RemoveTargets" => items(&input["Ids"]).iter().map(|id| entry("TargetId", id)).collect(),
        "BatchAssociateScramSecret" | "BatchDisassociateScramSecret" => {
            let failed: Vec<Value> =
                items(&input["SecretArnList"]).iter().map(|arn| entry("SecretArn", arn)).collect();
            return Some(
                json!({ "ClusterArn": input["ClusterArn"], "UnprocessedScramSecrets": failed }),
            );
        }
        _ => return None,
    };
    Some(json!({ "FailedEntryCount": failed.len(), "FailedEntries": failed }))
}
