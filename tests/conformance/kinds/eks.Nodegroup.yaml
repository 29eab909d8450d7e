surroundings: eks
needs:
  - {kind: ec2.SecurityGroup, name: example}
stories:
  - - clusterNameRef: {name: example}
      nodegroupName: General
      nodeRoleRef: {name: example}
      subnetRefs: [{name: zone-b}, {name: zone-a}]
      amiType: AL2023_ARM_64_STANDARD
      capacityType: SPOT
      instanceTypes: [m7g.large, m6g.large]
      diskSize: 50
      remoteAccess: {ec2SshKey: operators, sourceSecurityGroupRefs: [{name: example}]}
      scalingConfig: {minSize: 1, maxSize: 3, desiredSize: 2}
      labels: {pool: general, old: "yes"}
      taints: [{key: old, value: a, effect: NO_SCHEDULE}]
      tags: {team: a, stage: test}
    - version: "1.34"
      releaseVersion: 1.34.3-20261101
      scalingConfig: {minSize: 4, maxSize: 9, desiredSize: 5}
      labels: {pool: special, new: "yes"}
      taints: [{key: gpu, value: b, effect: NO_EXECUTE}, {key: gpu, effect: PREFER_NO_SCHEDULE}]
      updateConfig: {maxUnavailable: 2, updateStrategy: MINIMAL}
      nodeRepairConfig:
        enabled: true
        maxParallelNodesRepairedCount: 2
        maxUnhealthyNodeThresholdCount: 3
        nodeRepairConfigOverrides:
          - {nodeMonitoringCondition: KernelReady, nodeUnhealthyReason: SoftLockup, minRepairWaitTimeMins: 20, repairAction: Reboot}
      warmPoolConfig: {enabled: true, minSize: 1, maxGroupPreparedCapacity: 6, poolState: RUNNING, reuseOnScaleIn: true}
      tags: {team: b, cost: c}
    - {version: null, releaseVersion: null, scalingConfig: null, labels: null, taints: null, tags: null}
    - {updateConfig: null, nodeRepairConfig: null, warmPoolConfig: null}
  - - &plain {clusterNameRef: {name: example}, nodeRoleRef: {name: example}, subnetRefs: [{name: zone-a}], launchTemplate: {name: nodes}}
    - launchTemplate.version: "2"
      updateConfig: {maxUnavailablePercentage: 25}
      nodeRepairConfig: {enabled: true, maxParallelNodesRepairedPercentage: 20, maxUnhealthyNodeThresholdPercentage: 30}
    - {launchTemplate.version: null, updateConfig: {maxUnavailable: 3}, nodeRepairConfig: null}
  - - {<<: *plain, launchTemplate: {id: lt-0a}}
drift: [UpdateNodegroupConfig, {clusterName: $clusterName, nodegroupName: $nodegroupName, scalingConfig: {maxSize: 7}}]
destroy: [[DeleteNodegroup, {clusterName: $clusterName, nodegroupName: $nodegroupName}]]
smallEdit: {scalingConfig.maxSize: 12, warmPoolConfig.minSize: 2}
cannotBeUnset: [version, releaseVersion, scalingConfig, updateConfig, launchTemplate.version]
lists:
  labels: {item: {label-$n: x}}
  taints: {item: {key: taint-$n, effect: NO_SCHEDULE}, quota: 50}
