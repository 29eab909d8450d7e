//! `ferrule doctor`: the operator's start-up checks, and a sign-in for each provider config.

use crate::{
    checks::{
        self, Problem,
        crds::{self, Definition},
    },
    registry,
    settings::Settings,
    trimmed::Trimmed,
};
use anyhow::{Context, Result};
use ferrule_api::envelope::ProviderConfigKind;
use ferrule_aws::Aws;
use ferrule_core::{
    ConfigKey, ProviderConfig, Registered,
    deletion::{Facts, Rule},
    record::Record,
};
use ferrule_kube::Fence;
use kube::api::{Api, DynamicObject, ListParams};
use std::fmt::Write;

#[derive(Default)]
pub struct Report {
    pub text: String,
    pub problems: usize,
}

impl Report {
    pub(super) fn say(&mut self, mark: &str, text: &str) {
        let _ = writeln!(self.text, "{mark:<5} {text}");
    }

    pub(super) fn fail(&mut self, problem: Problem) {
        self.problems += 1;
        self.say("FAIL", &problem.what);
        self.say("", &problem.remedy);
    }

    fn cannot(&mut self, action: &str, error: &kube::Error) {
        let what = format!("Cannot {action}: {}", ferrule_kube::cause(error));
        self.fail(Problem { what, remedy: "Mend that, and run this again".into() });
    }
}

/// `is_impersonating` says that `kube` acts for a pod, whose AWS identity this process lacks.
pub async fn examine(
    kube: kube::Client,
    settings: &Settings,
    is_impersonating: bool,
) -> Result<Report> {
    let mut report = Report::default();
    match checks::cluster_version(&kube)
        .await
        .context("cannot ask the API server for its version")?
    {
        Ok(version) => report.say("ok", &format!("Kubernetes {version}")),
        Err(problem) => report.fail(problem),
    }
    let installed = registry::installed_on_request(&kube).await.unwrap_or_else(|error| {
        report.cannot("ask which kinds are installed", &error);
        Vec::new()
    });
    if let Err(error) = examine_crds(&kube, settings, &installed, &mut report).await {
        report.cannot("list the CRDs", &error);
    }
    match checks::rbac::problems(&kube, settings).await {
        Ok(denials) if denials.is_empty() => report.say("ok", "Kubernetes permissions"),
        Ok(denials) => denials.into_iter().for_each(|problem| report.fail(problem)),
        Err(error) => report.cannot("review permissions", &error),
    }
    match provider_configs(&kube, settings).await {
        Ok(configs) => {
            examine_credentials(&kube, settings, &configs, is_impersonating, &mut report).await;
            examine_data(&kube, settings, &installed, &configs, &mut report).await;
        }
        Err(error) => report.cannot("list the provider configs", &error),
    }
    Ok(report)
}

async fn examine_crds(
    kube: &kube::Client,
    settings: &Settings,
    installed: &[&'static Registered],
    report: &mut Report,
) -> kube::Result<()> {
    let (needed, mut missing, mut alike) =
        (Definition::needed_by(&settings.shard, installed), Vec::new(), 0);
    for definition in &needed {
        let Some(installed) = crds::installed(kube, &definition.name).await? else {
            missing.push(&*definition.name);
            continue;
        };
        let own = definition.own();
        match crds::mismatch(&definition.name, &installed, &own) {
            Some(problem) => report.fail(Problem {
                what: format!("{}, so {} is held", problem.what, definition.kind),
                ..problem
            }),
            None if crds::validates_alike(&installed, &own) => alike += 1,
            None => {
                report.say(
                    "note",
                    &format!(
                        "The CRD {} has this operator's fields, and other validation",
                        definition.name
                    ),
                );
                report.say("", crds::INSTALL);
            }
        }
    }
    if !missing.is_empty() {
        let which = if missing.len() == needed.len() { "all".into() } else { missing.join(", ") };
        report.fail(Problem {
            what: format!("CRDs are missing: {which}"),
            remedy: crds::INSTALL.into(),
        });
    }
    if alike > 0 {
        report.say("ok", &format!("{alike} of {} CRDs are this operator's", needed.len()));
    }
    Ok(())
}

async fn provider_configs(
    kube: &kube::Client,
    settings: &Settings,
) -> kube::Result<Vec<ProviderConfig>> {
    let tenants = settings
        .shard
        .places()
        .into_iter()
        .map(|place| (ProviderConfigKind::ProviderConfig, place));
    let mut configs = Vec::new();
    for (kind, place) in
        [(ProviderConfigKind::ClusterProviderConfig, None)].into_iter().chain(tenants)
    {
        let api: Api<DynamicObject> =
            registry::api(kube, &registry::config_resource(kind), place.as_deref());
        match api.list(&ListParams::default()).await {
            Err(kube::Error::Api(status)) if status.code == 404 => {}
            listed => configs
                .extend(listed?.into_iter().map(|object| crate::trimmed::config(kind, object))),
        }
    }
    Ok(configs)
}

/// Names the objects whose deletion would delete data. That may be meant, so it fails no check.
async fn examine_data(
    kube: &kube::Client,
    settings: &Settings,
    installed: &[&'static Registered],
    configs: &[ProviderConfig],
    report: &mut Report,
) {
    let mut exposed = Vec::new();
    for registered in
        settings.shard.kinds(installed).into_iter().filter(|registered| registered.kind.holds_data)
    {
        for place in settings.shard.places() {
            let api =
                registry::api::<Trimmed>(kube, &registry::resource(registered), place.as_deref());
            let objects = match api.list(&ListParams::default()).await {
                Ok(objects) => objects,
                // The checks of the CRDs and of the permissions have said so.
                Err(kube::Error::Api(status)) if [403, 404].contains(&status.code) => continue,
                Err(error) => return report.cannot(&format!("list {}", registered.id), &error),
            };
            for object in
                objects.into_iter().map(|object| crate::trimmed::object(registered, object))
            {
                let Ok(spec) = &object.spec else { continue };
                let key = ConfigKey::of(&spec.provider_config_ref, &object.key.namespace);
                let config = configs.iter().find(|config| config.key == key);
                let facts = Facts::of(&object, &Record::default());
                if facts.rule(&registered.kind, config.and_then(|one| one.spec.as_ref().ok()))
                    == Rule::Delete
                {
                    let source = facts.policy.map_or(format!(", by {key}"), |_| String::new());
                    exposed.push(format!("{}{source}", object.key));
                }
            }
        }
    }
    if !exposed.is_empty() {
        report.say(
            "note",
            "These hold data and have deletionPolicy: Delete, so deleting them deletes the data:",
        );
        exposed.iter().for_each(|object| report.say("", object));
    }
}

async fn examine_credentials(
    kube: &kube::Client,
    settings: &Settings,
    configs: &[ProviderConfig],
    is_impersonating: bool,
    report: &mut Report,
) {
    if configs.is_empty() {
        report.fail(Problem {
            what: "There is no provider config, so no object has credentials".into(),
            remedy: "Apply a ClusterProviderConfig named default, or set providerConfig.create in the chart".into(),
        });
    }
    let aws = Aws::new(&settings.aws(), kube.clone(), Fence::default());
    for config in configs {
        let (named, mut signed_in) = (config.key.with_namespace(), None);
        let outcome = match &config.spec {
            Err(mistake) => Err(mistake.clone()),
            Ok(spec) if is_impersonating && ferrule_core::uses_own_identity(spec) => {
                match config
                    .status
                    .condition("Ready")
                    .filter(|ready| ready.observed_generation == config.generation)
                {
                    Some(ready) if ready.status == "True" => {
                        Ok(config.status.arn.clone().unwrap_or_default() + ", says its status")
                    }
                    Some(ready) => Err(format!("{}, says its status", ready.message)),
                    None => {
                        report.say(
                            "note",
                            &format!(
                                "{named} uses the pod's identity. To try that, run this in the pod"
                            ),
                        );
                        continue;
                    }
                }
            }
            Ok(spec) => (aws.sign_in(config, spec).await.result)
                .map(|caller| signed_in.insert(caller).arn().to_owned())
                .map_err(|trouble| trouble.to_string()),
        };
        match outcome {
            Ok(arn) => report.say("ok", &format!("{named} signs in as {arn}")),
            Err(cause) => report.fail(Problem {
                what: format!("{named} cannot sign in: {}", cause.replace(char::is_control, " ")),
                remedy: "Correct the config, its Secret or its role's trust policy".into(),
            }),
        }
        super::doctor_feed::examine(&aws, config, signed_in, &settings.shard, report).await;
    }
}
