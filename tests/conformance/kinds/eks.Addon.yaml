surroundings: eks
stories:
  - - clusterNameRef: {name: example}
      addonName: vpc-cni
      addonVersion: v1.18.2-eksbuild.1
      resolveConflicts: OVERWRITE
      namespaceConfig: {namespace: networking}
      configurationValues: '{"env": {"WARM_ENI_TARGET": "2"}}'
      tags: {team: a, stage: test}
    - addonVersion: v1.20.10-eksbuild.1
      configurationValues: '{"env": {"WARM_ENI_TARGET": "3"}}'
      serviceAccountRoleArnRef: {name: example}
      podIdentityAssociations:
        - {serviceAccount: aws-node, roleArnRef: {name: example}}
        - {serviceAccount: metrics, roleArnRef: {name: example}}
      tags: {team: b, cost: c}
    - {configurationValues: null, serviceAccountRoleArnRef: null, podIdentityAssociations: null, tags: null}
    - {addonVersion: v1.19.10-eksbuild.1, podIdentityAssociations: [{serviceAccount: aws-node, roleArnRef: {name: example}}]}
    - addonVersion: null
drift: [UpdateAddon, {clusterName: $clusterName, addonName: $addonName, configurationValues: "{}"}]
destroy: [[DeleteAddon, {clusterName: $clusterName, addonName: $addonName}]]
smallEdit: {configurationValues: '{"env": {"WARM_ENI_TARGET": "4"}}'}
