//! Turns resolved services into files. Decisions are made here; templates only lay out.

mod bindings;
mod conversion;
mod crd;
mod docs;
mod field_schema;
mod pack;
mod prose;
mod rules;
mod rust_types;
mod rustfmt;

pub use rules::KEYWORD as RULES;

use crate::{
    Output, load, names,
    resolve::{Service, cloud_control::Generated},
    syntax::grammar,
};
use anyhow::{Context, Result};
use ferrule_api::{OwnKind, descriptor::Kind, rbac};
use serde::Serialize;
use serde_json::{Value, json};
use std::{fs, path::Path};
use tera::Tera;

/// What becomes of AWS's own documentation.
#[derive(Clone, Copy, PartialEq)]
pub enum Prose {
    Omitted,
    Merged,
}

pub fn render(
    root: &Path,
    load::Inputs { botocore_version, provider, cloud_control, .. }: &load::Inputs,
    services: &[Service],
    generated: &Generated,
    prose: Prose,
) -> Result<Output> {
    let mut files = Files { templates: templates(root)?, output: Output::default() };
    let own_crds = OwnKind::ALL.map(|kind| format!("{}.yaml", kind.crd_name()));
    for (kind, file) in OwnKind::ALL.into_iter().zip(&own_crds) {
        let origin = match kind {
            OwnKind::Config(_) => "crates/api/src/provider_config.rs",
            OwnKind::Grant => "crates/api/src/grant.rs",
            OwnKind::Output => "crates/api/src/output.rs",
        };
        files.add_yaml(&format!("generated/crds/{file}"), origin, &[crd::own(kind)], &[])?;
    }

    let mut registry = Vec::new();
    for service in services {
        registry.push(render_service(&mut files, service, botocore_version, prose)?);
    }
    let kinds = services.iter().flat_map(|service| &service.kinds).map(|kind| &kind.descriptor);
    let names: Vec<_> = services.iter().map(|service| &service.schema.name).collect();
    let access = json!({"services": names, "grants": rbac::grants(kinds)});
    files.add_yaml(
        "deploy/ferrule/generated/rbac.yaml",
        "crates/api/src/rbac.rs and schemas/",
        &[access],
        &[],
    )?;

    pack::render(&mut files, generated, &cloud_control.sources)?;

    let context = json!({"origin": "schemas/", "services": registry, "own_crds": own_crds, "botocore": botocore_version});
    files.add("generated/Cargo.toml", "registry.toml", &context)?;
    files.add("generated/src/lib.rs", "registry.rs", &context)?;
    files.add("docs/reference/README.md", "index.md", &context)?;
    files.add(
        "docs/reference/conversion.md",
        "conversion.md",
        &conversion::page(services, generated, &provider.version),
    )?;
    let roots = [
        &grammar::LOCK_FILE,
        &grammar::SERVICE_FILE,
        &grammar::KIND_FILE,
        &grammar::CLOUD_CONTROL_FILE,
    ];
    files.add("docs/reference/hcl.md", "hcl.md", &docs::grammar(&roots))?;

    rustfmt::format(&mut files.output)?;
    Ok(files.output)
}

/// What a kind's fields alone decide.
pub fn schema_and_types(kind: &Kind) -> (Value, Value) {
    (crd::kind(kind), json!(rust_types::structs(kind)))
}

/// Renders a service's crate and its kinds. Returns what the registry needs to know of it.
fn render_service(
    files: &mut Files,
    service: &Service,
    botocore_version: &str,
    prose: Prose,
) -> Result<Value> {
    let name = &service.schema.name;
    let mut kinds = Vec::new();
    for resolved in &service.kinds {
        let kind = &resolved.descriptor;
        let stem = names::snake(&kind.name);
        let origin = &resolved.block.site().file.name;
        let crd_file = format!("{}.yaml", kind.crd_name());
        let mut definition = crd::kind(kind);
        if prose == Prose::Merged {
            prose::merge(&mut definition, kind, &service.schema.model, botocore_version);
        }
        files.add_yaml(&format!("generated/crds/{crd_file}"), origin, &[definition], &[])?;

        let example_path = format!("generated/examples/{name}/{stem}.yaml");
        let example = docs::example(kind, resolved.example());
        files.add_yaml(&example_path, origin, &example.documents, &example.needs)?;
        let page = docs::page(resolved, origin, &files.output.0[&example_path]);
        files.add(&format!("docs/reference/{name}/{stem}.md"), "kind.md", &page)?;

        let descriptor = json!({"descriptor": serde_json::to_string_pretty(kind)?});
        files.add(
            &format!("generated/{name}/src/kinds/{stem}.json"),
            "descriptor.json",
            &descriptor,
        )?;
        let types = json!({"origin": origin, "id": kind.id(), "name": kind.name, "plural": kind.plural, "stem": stem, "structs": rust_types::structs(kind)});
        files.add(&format!("generated/{name}/src/kinds/{stem}.rs"), "kind.rs", &types)?;
        kinds.push(json!({
            "id": kind.id(),
            "summary": docs::cell(&kind.description),
            "stem": stem,
            "module": names::identifier(&stem),
            "crd_file": crd_file,
        }));
    }
    let pinned = |key| service.schema.pin.text(key).map(|text| text.value).unwrap_or_default();
    let context = json!({
        "origin": format!("schemas/{name}.*hcl and botocore {botocore_version}"),
        "name": name,
        "module": name.replace('-', "_"),
        "sdk_crate": pinned("sdk_crate"),
        "sdk_module": pinned("sdk_crate").replace('-', "_"),
        "sdk_version": pinned("sdk_version"),
        "path_style": service.schema.model.client_context_params.contains_key("ForcePathStyle"),
        "kinds": kinds,
        "bindings": bindings::bindings(service),
    });
    for (path, template) in [
        ("Cargo.toml", "service.toml"),
        ("src/lib.rs", "service.rs"),
        ("src/kinds/mod.rs", "kinds.rs"),
        ("src/operations.rs", "operations.rs"),
        ("src/shapes.rs", "shapes.rs"),
    ] {
        files.add(&format!("generated/{name}/{path}"), template, &context)?;
    }
    Ok(context)
}

struct Files {
    templates: Tera,
    output: Output,
}

impl Files {
    fn add(&mut self, path: &str, template: &str, context: &impl Serialize) -> Result<()> {
        let context = tera::Context::from_serialize(context)?;
        let text = self.templates.render(&format!("{template}.tera"), &context)?;
        self.output.0.insert(path.to_owned(), format!("{}\n", text.trim_end()));
        Ok(())
    }

    fn add_yaml(
        &mut self,
        path: &str,
        origin: &str,
        documents: &[Value],
        needs: &[String],
    ) -> Result<()> {
        let options = || serde_saphyr::ser_options! { folded_wrap_chars: usize::MAX / 2 };
        let documents =
            documents.iter().map(|value| serde_saphyr::to_string_with_options(value, options()));
        let documents = documents.collect::<Result<Vec<_>, _>>()?;
        self.add(
            path,
            "manifest.yaml",
            &json!({"origin": origin, "documents": documents, "needs": needs}),
        )
    }
}

fn templates(root: &Path) -> Result<Tera> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(root.join("templates")).context("cannot read templates/")? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if name.ends_with(".tera") && !name.starts_with('.') {
            let text =
                load::read_text(&path).with_context(|| format!("cannot read templates/{name}"))?;
            sources.push((name, text));
        }
    }
    let mut templates = Tera::default();
    templates.add_raw_templates(sources)?;
    Ok(templates)
}
