//! A real API server accepts the generated CRDs.

use crate::kinds;
use ferrule_harness::*;
use ferrule_properties::chance::Chance;

/// A recursive type, a union, free-form JSON, and the largest of all.
const SHAPES: [&str; 4] =
    ["wafv2.WebAcl", "lexv2-models.Bot", "iam.RolePolicy", "quicksight.Dashboard"];

#[test]
fn the_api_server_accepts_them() {
    let (chance, takes_all) = (Chance::new(1), std::env::var_os("FERRULE_EVERY_CRD").is_some());
    let ids = kinds().map(|one| format!("{}.{}", one.service, one.name));
    let mut ids = Vec::from_iter(ids.filter(|_| takes_all || chance.below(30) == 0));
    ids.extend(SHAPES.map(String::from));
    ids.sort();
    ids.dedup();
    let (cluster, mut refusals, mut count) = (Cluster::empty(), Vec::new(), 0);
    for some in ids.chunks(100) {
        let printed =
            outcome(ferrule().args(["crds", "--no-provider-configs"]).args(some)).unwrap();
        for crd in documents(&printed) {
            refusals.extend(cluster.admits_in(None, &crd).err());
            count += 1;
        }
    }
    assert!(refusals.is_empty(), "{} of {count} are refused: {refusals:#?}", refusals.len());
    assert_eq!(count, ids.len());
    eprintln!("The API server accepts {count} CRDs.");
}
