//! `ferrule crds`

use crate::{
    checks::crds::{Definition, fields_only_in, installed},
    registry,
};
use anyhow::{Context, Result, bail};
use ferrule_api::OwnKind;
use ferrule_core::Registered;
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use kube::{
    api::{Api, Patch, PatchParams},
    runtime::wait::{await_condition, conditions::is_crd_established},
};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(60);

/// The names of the CRDs of Ferrule's own kinds, and of these kinds'.
pub fn names(kinds: &[&'static Registered], with_own: bool) -> Vec<String> {
    let own = OwnKind::ALL.into_iter().filter(|_| with_own).map(Definition::of_own);
    own.chain(kinds.iter().map(|kind| Definition::of_kind(kind))).map(|one| one.name).collect()
}

pub fn as_yaml(names: &[String]) -> String {
    let yaml = |name: &String| registry::crd_yaml(name).expect("each kind has a generated CRD");
    Vec::from_iter(names.iter().map(yaml)).join("---\n")
}

/// Returns a line for each CRD. It removes none.
pub async fn install(kube: kube::Client, names: &[String], force: bool) -> Result<String> {
    let api = Api::<CustomResourceDefinition>::all(kube.clone());
    let mut parsed = Vec::new();
    for name in names {
        let crd = registry::crd(name).expect("each kind has a generated CRD");
        // Whoever may apply a CRD without listing them is not held up.
        if !force
            && let Ok(Some(installed)) = installed(&kube, name).await
            && let Some(unknown) = fields_only_in(&installed, &crd)
        {
            bail!(
                "the installed CRD {name} is newer, and its objects would lose {unknown}. Nothing was changed; --force replaces it"
            );
        }
        parsed.push((name, crd));
    }
    for (name, crd) in &parsed {
        let applied = api
            .patch(name, &PatchParams::apply(ferrule_core::NAME).force(), &Patch::Apply(crd))
            .await;
        applied.with_context(|| format!("cannot apply the CRD {name}"))?;
    }
    for (name, _) in &parsed {
        let established = tokio::time::timeout(
            PATIENCE,
            await_condition(api.clone(), name, is_crd_established()),
        )
        .await;
        established
            .with_context(|| format!("the CRD {name} was not established within {PATIENCE:?}"))??;
    }
    Ok(parsed.iter().map(|(name, _)| format!("{name} established\n")).collect())
}
