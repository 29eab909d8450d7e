//! The kinds of this build, as Kubernetes knows them.

pub use ferrule_aws::registry::{catalog, find, kinds, sdk_kinds};
pub use ferrule_core::field_path;
pub(crate) use ferrule_kube::api;

use ferrule_api::{OwnKind, envelope::ProviderConfigKind};
use ferrule_aws::cloud_control::pack::{self, Packed};
use ferrule_core::Registered;
use kube::api::ApiResource;
use serde_json::Value;

fn api_resource(group: &str, kind: &str, plural: &str) -> ApiResource {
    ApiResource {
        group: group.to_owned(),
        version: ferrule_api::VERSION.to_owned(),
        api_version: format!("{group}/{}", ferrule_api::VERSION),
        kind: kind.to_owned(),
        plural: plural.to_owned(),
    }
}

pub fn config_resource(kind: ProviderConfigKind) -> ApiResource {
    own_resource(OwnKind::Config(kind))
}

pub(crate) fn own_resource(kind: OwnKind) -> ApiResource {
    api_resource(ferrule_api::GROUP, kind.name(), kind.plural())
}

pub(crate) fn resource(registered: &Registered) -> ApiResource {
    api_resource(&registered.group(), registered.name, registered.plural)
}

fn crd_text(name: &str) -> Option<&'static str> {
    let is_named =
        |yaml: &&str| yaml.lines().find_map(|line| line.strip_prefix("  name: ")) == Some(name);
    ferrule_generated::CRDS.iter().map(|crd| crd.yaml).find(is_named)
}

fn packed(crd_name: &str) -> Option<&'static Packed> {
    let (plural, group) = crd_name.split_once('.')?;
    let start = group.strip_suffix(ferrule_api::GROUP)?;
    let from = pack::KINDS.partition_point(|packed| packed.id < start);
    let mut near = pack::KINDS[from..].iter().take_while(|packed| packed.id.starts_with(start));
    near.find(|packed| packed.plural == plural && !start.is_empty())
}

/// The CRD of this name.
pub(crate) fn crd(name: &str) -> Option<Value> {
    packed(name).map(Packed::crd).or_else(|| serde_saphyr::from_str(crd_text(name)?).ok())
}

pub(crate) fn crd_yaml(name: &str) -> Option<String> {
    let options = serde_saphyr::ser_options! { folded_wrap_chars: usize::MAX / 2 };
    let printed = || serde_saphyr::to_string_with_options(&crd(name)?, options).ok();
    crd_text(name).map(String::from).or_else(printed)
}

/// As the CRD of this name states it.
pub(crate) fn field_count(name: &str) -> Option<&'static str> {
    let stated = || crd_text(name)?.split_once(ferrule_api::crd::FIELD_COUNT)?.1.split('"').nth(1);
    packed(name).map(|packed| packed.field_count).or_else(stated)
}

/// Those of [`installed`] that are managed through Cloud Control.
pub(crate) async fn installed_on_request(
    kube: &kube::Client,
) -> kube::Result<Vec<&'static Registered>> {
    Ok(installed(kube).await?.into_iter().filter(|registered| !registered.is_sdk()).collect())
}

/// The kinds that the API server serves. Anyone may ask it that.
pub(crate) async fn installed(kube: &kube::Client) -> kube::Result<Vec<&'static Registered>> {
    let groups = match kube.list_api_groups().await {
        Err(kube::Error::Api(status)) if status.code == 404 => return Ok(Vec::new()),
        listed => listed?.groups,
    };
    let ours = groups.iter().filter_map(|group| group.name.strip_suffix(ferrule_api::GROUP));
    let of_group = ours.filter(|start| !start.is_empty()).map(async |start| {
        let version = format!("{start}{}/{}", ferrule_api::GROUP, ferrule_api::VERSION);
        let resources = match kube.list_api_group_resources(&version).await {
            Err(kube::Error::Api(status)) if status.code == 404 => Vec::new(),
            listed => listed?.resources,
        };
        let whole = resources.into_iter().filter(|resource| !resource.name.contains('/'));
        Ok::<_, kube::Error>(Vec::from_iter(
            whole.filter_map(|one| catalog().get(&format!("{start}{}", one.kind))),
        ))
    });
    let all = futures::future::try_join_all(Vec::from_iter(of_group)).await?;
    Ok(all.concat())
}

/// The service of this name, in any letter case.
pub(crate) fn service(name: &str) -> Result<&'static str, String> {
    let known = || kinds().iter().map(|registered| registered.service);
    known().find(|known| known.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let sdk = Vec::from_iter(ferrule_generated::SERVICES.iter().map(|service| service.name));
        let all = format!("{}, and those that `ferrule kinds` lists", sdk.join(", "));
        format!("{}. This build has: {all}", ferrule_core::unknown_name("service", name, known()))
    })
}
