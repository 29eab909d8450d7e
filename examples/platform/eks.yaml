# To upgrade, raise the version of the cluster and of the node group. The add-ons follow.
apiVersion: eks.aws.ferrule.dev/v1alpha1
kind: Cluster
metadata: {name: platform}
spec:
  forProvider:
    version: "1.33"
    roleArnRef: {name: platform-cluster}
    resourcesVpcConfig:
      subnetIdRefs: [{name: private-a}, {name: private-b}]
      endpointPrivateAccess: true
    accessConfig: {authenticationMode: API}
  writeConnectionSecretToRef: {name: platform-kubeconfig}
---
apiVersion: eks.aws.ferrule.dev/v1alpha1
kind: Addon
metadata: {name: vpc-cni}
spec:
  forProvider:
    clusterNameRef: {name: platform}
    resolveConflicts: OVERWRITE
    configurationValues: |
      {"env": {"AWS_VPC_K8S_CNI_CUSTOM_NETWORK_CFG": "true", "ENI_CONFIG_LABEL_DEF": "topology.kubernetes.io/zone"}}
---
apiVersion: eks.aws.ferrule.dev/v1alpha1
kind: Manifest
metadata: {name: pod-network}
spec:
  dependsOn: [{kind: eks.Addon, name: vpc-cni}]
  values:
    zoneA: {kind: ec2.Subnet, name: pods-a, path: availabilityZone}
    subnetA: {kind: ec2.Subnet, name: pods-a, path: subnetId}
    zoneB: {kind: ec2.Subnet, name: pods-b, path: availabilityZone}
    subnetB: {kind: ec2.Subnet, name: pods-b, path: subnetId}
    pods: {kind: ec2.SecurityGroup, name: pods, path: groupId}
    cluster: {kind: eks.Cluster, name: platform, path: resourcesVpcConfig.clusterSecurityGroupId}
  forProvider:
    clusterNameRef: {name: platform}
    content: |
      apiVersion: crd.k8s.amazonaws.com/v1alpha1
      kind: ENIConfig
      metadata: {name: $(zoneA)}
      spec: {subnet: $(subnetA), securityGroups: [$(cluster), $(pods)]}
      ---
      apiVersion: crd.k8s.amazonaws.com/v1alpha1
      kind: ENIConfig
      metadata: {name: $(zoneB)}
      spec: {subnet: $(subnetB), securityGroups: [$(cluster), $(pods)]}
---
apiVersion: eks.aws.ferrule.dev/v1alpha1
kind: Nodegroup
metadata: {name: general}
spec:
  # Only nodes that start after the ENIConfigs use them, and nodes join through the NAT gateway.
  dependsOn: [{kind: eks.Manifest, name: pod-network}, {kind: ec2.RouteTable, name: private}]
  ignoreChanges: [scalingConfig.desiredSize]
  forProvider:
    clusterNameRef: {name: platform}
    version: "1.33"
    nodeRoleRef: {name: platform-nodes}
    subnetRefs: [{name: private-a}, {name: private-b}]
    instanceTypes: [m7i.large]
    scalingConfig: {minSize: 2, maxSize: 6, desiredSize: 2}
---
apiVersion: eks.aws.ferrule.dev/v1alpha1
kind: Addon
metadata: {name: coredns}
spec:
  forProvider:
    clusterNameRef: {name: platform}
    resolveConflicts: OVERWRITE
---
apiVersion: eks.aws.ferrule.dev/v1alpha1
kind: Addon
metadata: {name: kube-proxy}
spec:
  forProvider:
    clusterNameRef: {name: platform}
    resolveConflicts: OVERWRITE
---
apiVersion: eks.aws.ferrule.dev/v1alpha1
kind: Manifest
metadata: {name: shop}
spec:
  values:
    role: {kind: iam.Role, name: platform-checkout, path: arn}
  forProvider:
    clusterNameRef: {name: platform}
    content: |
      apiVersion: v1
      kind: Namespace
      metadata: {name: shop}
      ---
      apiVersion: v1
      kind: ServiceAccount
      metadata:
        name: checkout
        namespace: shop
        annotations: {eks.amazonaws.com/role-arn: $(role)}
