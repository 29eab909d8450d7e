//! A Kubernetes cluster in memory, with one object and an operator that can die at any write.

use crate::{
    aws::Account,
    chance::{Chance, GRACE},
};
use ferrule_api::envelope::Spec;
use ferrule_core::{
    AwsError, Digester, FINALIZER, Key, Object, Observation, Outcome, Progress, ProviderConfig,
    Registered, Release, Result,
    backoff::Delays,
    cache::{Cache, Cached},
    deletion::Cause,
    hooks::Access,
    lifecycle::{Event, Goal, ObjectState, Operator, State},
    ownership::Holder,
    reconcile::{Backend, Environment, Namespace, Reconcile},
    resolve::{self, Secrets},
};
use jiff::Timestamp;
use serde_json::{Value, json};
use std::{
    cell::RefCell,
    collections::BTreeMap,
    pin::pin,
    sync::Arc,
    task::{Context, Poll, Waker},
    time::Duration,
};

/// Long, so that few reconciles only wait.
const DELAYS: Delays = Delays {
    poll: Duration::from_mins(10),
    retry: Duration::from_secs(8),
    stalled_retry: Duration::from_secs(30),
};

/// An AWS account in memory, as one kind's back end.
pub trait Cloud: Backend + Copy {
    fn chance(&self) -> &Chance;

    /// The same account, for another kind.
    fn beside(self, kind: &'static Registered) -> Self;
}

impl Cloud for &Account<'_> {
    fn chance(&self) -> &Chance {
        self.chance
    }

    fn beside(self, registered: &'static Registered) -> Self {
        assert_eq!(registered.id, self.kind.id(), "the cluster has no other object");
        self
    }
}

pub struct Cluster<C> {
    account: C,
    operator: Operator,
    cache: Cache,
    memory: ObjectState,
    /// `None` once it is gone.
    pub object: Option<Arc<Object>>,
    /// The Secrets that Ferrule has generated. Any other exists, with a fixed value.
    pub generated: RefCell<BTreeMap<String, BTreeMap<String, String>>>,
    /// How each reconcile ended, for a failure's message. `None` is a crash.
    pub history: Vec<Option<Outcome>>,
}

impl<C: Cloud> Cluster<C> {
    pub fn new(account: C, epoch: i64, object: Object) -> Self {
        let (holder, digester) = (
            Holder { cluster: format!("cluster-{epoch}"), epoch },
            Digester::new(&epoch.to_le_bytes()),
        );
        let operator = Operator {
            installation: "default".into(),
            holder,
            digester,
            grace_period: Some(GRACE),
        };
        let (cache, config) =
            (Cache::new(()), ProviderConfig::of_environment(Some(&account.location().region)));
        cache.set_provider_config(&config.key.clone(), Some(config));
        Self {
            account,
            operator,
            cache,
            memory: ObjectState::default(),
            object: Some(object.into()),
            generated: RefCell::default(),
            history: Vec::new(),
        }
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Spec)) {
        let object = Arc::make_mut(self.object.as_mut().unwrap());
        change(object.spec.as_mut().unwrap());
        object.generation += 1;
    }

    pub fn delete(&mut self) {
        self.object.take_if(|object| !object.has_finalizer());
        self.object.iter_mut().for_each(|object| Arc::make_mut(object).is_deleting = true);
    }

    /// One reconcile, and the wait after it. Returns whether the object is in sync or gone.
    pub fn reconcile(&mut self) -> bool {
        let Some(object) = self.object.clone() else { return true };
        let (chance, stored) = (self.account.chance(), RefCell::new(Some(object.clone())));
        let state =
            State::new(&self.operator, &self.cache, &object, &mut self.memory, chance.now.get());
        let mut reconcile = Reconcile::new(
            state,
            Store {
                account: self.account,
                stored: &stored,
                generated: &self.generated,
                last: object.clone(),
            },
        );
        let work = async {
            reconcile.state.load_record()?;
            let spec = object.valid_spec()?;
            let outcome = if object.is_deleting {
                reconcile.delete(spec).await
            } else {
                reconcile.manage(spec).await
            };
            if stored.borrow().is_some() {
                reconcile.env.write(&reconcile.state, Some(&outcome)).await;
            }
            outcome
        };
        let ended = pin!(work).poll(&mut Context::from_waker(Waker::noop()));
        self.object = stored.take();
        let Poll::Ready(outcome) = ended else {
            self.memory = ObjectState::default();
            self.history.push(None);
            return false;
        };
        let is_done = matches!(outcome, Ok(Progress::Done));
        let wait = self.memory.backoff.wait_after(&outcome, DELAYS, chance.now.get(), 0);
        chance.wait(if is_done { Duration::ZERO } else { wait });
        self.history.push(Some(outcome));
        is_done
    }

    #[track_caller]
    pub fn settle(&mut self) {
        assert!((0..40).any(|_| self.reconcile()), "it never settles: {:#?}", self.history);
    }
}

struct Store<'a, C> {
    account: C,
    stored: &'a RefCell<Option<Arc<Object>>>,
    generated: &'a RefCell<BTreeMap<String, BTreeMap<String, String>>>,
    last: Arc<Object>,
}

impl<C: Cloud> Store<'_, C> {
    /// Stores the record, and with an outcome the rest of the status too.
    async fn write(&mut self, state: &State<'_>, outcome: Option<&Outcome>) {
        self.account.chance().may_crash().await;
        let mut object = (*self.last).clone();
        if let Some(outcome) = outcome {
            object.status = state.report(outcome).0;
        }
        object.status.record = Some(json!(state.record));
        if state.record.may_hold_resource() && !object.has_finalizer() {
            object.finalizers.push(FINALIZER.into());
        }
        self.last = object.into();
        self.stored.replace(Some(self.last.clone()));
    }
}

impl<C: Cloud> Environment for Store<'_, C> {
    type Backend = C;

    fn now(&self) -> Timestamp {
        self.account.chance().now.get()
    }

    fn new_token(&mut self) -> String {
        self.account.chance().below(1 << 30).to_string()
    }

    fn manages(&self, _: &Cached) -> bool {
        true
    }

    fn stored(&self) -> &Arc<Object> {
        &self.last
    }

    async fn journal(&mut self, state: &State<'_>) -> Result {
        self.write(state, None).await;
        Ok(())
    }

    fn begin_anew(&mut self) {}

    async fn remove_finalizer(&mut self) -> Result {
        self.account.chance().may_crash().await;
        self.stored.take();
        Ok(())
    }

    async fn announce(&mut self, _: Event) {}

    async fn announce_kept(&mut self, _: &Cause, _: String) {}

    async fn namespace(&self) -> Result<Namespace> {
        Ok(Namespace { labels: Default::default(), is_terminating: false })
    }

    async fn goes_with_crd(&self) -> Result<bool> {
        Ok(false)
    }

    async fn read_secrets(&mut self) -> Result<Secrets> {
        let mut secrets = Secrets::new();
        for (name, key) in resolve::secret_keys(&self.last) {
            let value = match resolve::generated_secrets(&self.last).contains(&name) {
                true => self.generated.borrow().get(&name).map(|data| data[&key].clone()),
                false => Some("hush".into()),
            };
            if let Some(value) = value {
                secrets.entry(name).or_default().insert(key, value.into_bytes().into());
            }
        }
        Ok(secrets)
    }

    async fn create_secret(&mut self, name: &str, data: BTreeMap<String, String>) -> Result {
        self.account.chance().may_crash().await;
        self.generated.borrow_mut().entry(name.into()).or_insert(data);
        self.account.chance().may_crash().await;
        Ok(())
    }

    fn has_connection_details(&self, _: &Spec) -> bool {
        true
    }

    async fn publish_connection_details(
        &mut self,
        _: &mut State<'_>,
        _: &Self::Backend,
        _: &Goal<'_>,
        _: &Observation,
    ) -> Result {
        Ok(())
    }

    async fn end_connection_details(&mut self, _: &State<'_>, _: bool) -> Result {
        Ok(())
    }

    async fn find_release(&self, _: &Release) -> Result<Option<Release>> {
        Ok(None)
    }

    async fn put_release(&mut self, _: &Release) -> Result {
        Ok(())
    }

    async fn remove_release(&mut self, _: &Release) -> Result {
        Ok(())
    }

    async fn connect(&self, _: &State<'_>, _: Option<&str>) -> Result<(Self::Backend, u64)> {
        Ok((self.account, 0))
    }

    async fn connect_beside(
        &self,
        _: &Self::Backend,
        kind: &'static Registered,
        _: &Key,
        _: &str,
    ) -> Self::Backend {
        self.account.beside(kind)
    }

    async fn list(
        &self,
        _: &Self::Backend,
        _: &'static Registered,
        _: &str,
    ) -> Option<Vec<Arc<Observation>>> {
        unreachable!("no kept resource uses this one")
    }

    async fn has_tagged(
        &self,
        _: &Self::Backend,
        _: &str,
        _: impl Fn(&Value) -> bool + Send + Sync,
    ) -> Result<bool, AwsError> {
        Ok(false)
    }

    fn access(&self, _: &Self::Backend, _: &Value) -> Result<Access, String> {
        unreachable!("bundles have no schedules")
    }
}
