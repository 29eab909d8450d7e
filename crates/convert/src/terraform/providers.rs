//! Finds the provider that serves a resource, and tells whether it reaches another account than the default one.

use super::{
    config::Item,
    modules::{Evaluator, Instance},
    resources::Places,
    state::State,
    value::Value,
};
use crate::{
    foreign::{self, Foreign},
    report::Report,
    symbols::Symbols,
};
use ferrule_api::path;
use ferrule_core::{Arn, Catalog, manifest::names, plan::compare};
use hcl::edit::expr::{Expression, ObjectKey};
use serde_json::{Value as Json, json};
use std::{collections::BTreeMap, rc::Rc};

const DEFAULT: &str = "aws";
const ROLES: [&str; 2] = ["assume_role", "assume_role_with_web_identity"];
const CREDENTIALS: [&str; 4] =
    ["profile", "access_key", "shared_credentials_files", "shared_config_files"];

pub struct Provider {
    /// Its module and its alias.
    label: String,
    /// Its `region`, its `default_tags` and how it signs in. `None` if its block is not known.
    pub settings: Option<Json>,
}

impl Provider {
    /// Equal for two providers that reach the same account. `None` is that of the environment.
    fn account(&self, symbols: &Symbols) -> Option<String> {
        let settings = self.settings.as_ref()?;
        let of_role = ROLES.into_iter().find_map(|key| {
            let blocks = symbols.settle(&settings[key]);
            let last = blocks.as_array().map_or(Some(&blocks), |all| all.last())?;
            let role =
                last.as_str().or(last["role_arn"].as_str()).filter(|role| !role.is_empty())?;
            Some(Arn::parse(role).map_or(role, |arn| arn.account).to_owned())
        });
        let given = CREDENTIALS.map(|key| symbols.settle(&settings[key]));
        of_role.or_else(|| (!given.iter().all(compare::is_zero)).then(|| json!(given).to_string()))
    }
}

impl Evaluator<'_> {
    pub fn provider(&self, instance: &Instance) -> Provider {
        let name = instance.item.get("provider").map_or(DEFAULT.into(), written);
        self.provider_named(name, instance.scope.module)
    }

    /// Keeps the resource from being created in another account than its provider's.
    pub fn place_in_account(&self, foreign: &mut Foreign, provider: &Provider) {
        let account = provider.account(self.symbols);
        if provider.settings.is_none() {
            self.report.lose(&foreign.place, &foreign.subject, "its provider is not declared, or is repeated, so its account and region are not known");
            use_config(foreign, &provider.label, self.report);
        } else if account != self.provider_named(DEFAULT.into(), 0).account(self.symbols) {
            use_config(foreign, &provider.label, self.report);
        } else if account.is_some() {
            foreign.must_exist = true;
            self.report.note(&foreign.place, &foreign.subject, "its provider has a role or credentials of its own, so the default provider config must reach that account");
        }
    }

    fn provider_named(&self, mut name: String, mut index: usize) -> Provider {
        loop {
            let module = self.module(index);
            let label = format!("{}{}", module.prefix, name.trim_start_matches("aws."));
            // In a module, an empty block only stands for the provider that the caller passes.
            let is_it = |item: &&Rc<Item>| {
                let alias = item.alias();
                name == alias.map_or(DEFAULT.into(), |alias| format!("{DEFAULT}.{alias}"))
                    && (index == 0 || item.block.body.len() > usize::from(alias.is_some()))
            };
            if let Some(item) = module.config.providers.iter().find(is_it) {
                let (scope, body) = (self.scope_of(index, item), &item.block.body);
                let setting = |key: &'static str| {
                    let value =
                        self.once(format!("{}provider.{name}.{key}", module.prefix), || {
                            let at = [key.to_owned()];
                            Ok(Value::from(&self.argument(body, &at, &scope, &mut Places::new())))
                        });
                    (key, value.unwrap_or_default().to_json())
                };
                let keys = ["region", "default_tags"].into_iter().chain(ROLES).chain(CREDENTIALS);
                return Provider { label, settings: Some(keys.map(setting).collect()) };
            }
            let Some(caller) = module.caller.as_ref() else {
                return Provider { label, settings: (name == DEFAULT).then(|| json!({})) };
            };
            let passed =
                caller.item.get("providers").and_then(Expression::as_object).into_iter().flatten();
            let key = |key: &ObjectKey| {
                key.as_ident().map(|name| name.as_str().to_owned()).or(key.as_expr().map(written))
            };
            name = passed
                .into_iter()
                .find(|(own, _)| key(own).as_ref() == Some(&name))
                .map_or(name.clone(), |(_, theirs)| written(theirs.expr()));
            index = caller.scope.module;
        }
    }
}

fn written(expression: &Expression) -> String {
    expression.to_string().trim().trim_matches('"').to_owned()
}

/// The aliases in a state whose resources are in another account than the default provider's.
pub fn in_other_accounts<'s>(catalog: &'static Catalog, state: &'s State) -> Vec<&'s str> {
    let mut accounts = accounts(catalog, state);
    let main = accounts.get("").copied();
    accounts.retain(|_, account| main.is_some_and(|main| main != *account));
    accounts.into_keys().collect()
}

/// By the alias of each provider.
pub fn accounts<'s>(catalog: &'static Catalog, state: &'s State) -> BTreeMap<&'s str, &'s str> {
    let mut accounts = BTreeMap::<&str, &str>::new();
    for recorded in state.values().filter(|recorded| recorded.is_managed) {
        let arn = path::text(&recorded.attributes, "arn").unwrap_or_default();
        // The ARN of a satellite may be that of its target.
        let is_own = || {
            foreign::terraform_mappings(catalog, &recorded.resource_type).iter().any(
                |(registered, conversion)| conversion.parent.is_empty() && registered.kind.tagged,
            )
        };
        if let Some(Arn { account, .. }) = Arn::parse(arn).filter(|arn| !arn.account.is_empty())
            && !accounts.contains_key(recorded.alias.as_str())
            && is_own()
        {
            accounts.insert(recorded.alias.as_str(), account);
        }
    }
    accounts
}

/// A provider config that is missing is an error, so the object cannot end up in the default account.
pub fn use_config(foreign: &mut Foreign, label: &str, report: &Report) {
    let name = match names::dashed(label) {
        name if name.is_empty() || name == "default" => "terraform-default".to_owned(),
        name => name,
    };
    report.note(
        &foreign.place,
        &foreign.subject,
        format!("it needs a ClusterProviderConfig named {name} for its provider's account"),
    );
    foreign.envelope["spec"]["providerConfigRef"] = json!({"name": name});
}
