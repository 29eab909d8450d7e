surroundings: eks
stories:
  - - clusterNameRef: {name: example}
      fargateProfileName: Batch
      podExecutionRoleArnRef: {name: example}
      subnetRefs: [{name: zone-a}, {name: zone-b}]
      selectors: [{namespace: batch, labels: {size: small}}, {namespace: reports}]
      tags: {team: a, stage: test}
    - tags: {team: b, cost: c}
    - tags: null
drift: [UntagResource, {resourceArn: $fargateProfileArn, tagKeys: [team]}]
destroy: [[DeleteFargateProfile, {clusterName: $clusterName, fargateProfileName: $fargateProfileName}]]
smallEdit: {tags: {extra: e}}
