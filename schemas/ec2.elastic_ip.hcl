resource "ElasticIp" {
  doc           = "A public IPv4 address. Deleting it gives the address up for good."
  grace_seconds = 300
  managed       = { ServiceManaged = "" }
  not_imported  = ["Address"]
  usual         = { NetworkBorderGroup = "{region}", PublicIpv4Pool = "amazon" }

  identity {
    assigned    = "AllocationId"
    incarnation = "AllocationId"
    external    = ["eipalloc-{id}", "arn:elastic-ip/eipalloc-{id}"]
    composed    = { AllocationId = "eipalloc-{id}" }
  }

  lookup "DescribeAddresses" {
    items       = "Addresses"
    tag_filters = "Filters"
  }
  create "AllocateAddress" {
    repeated = "duplicates"
    input    = { TagSpecifications = [{ ResourceType = "elastic-ip", Tags = spec.Tags }] }
    omit     = ["CustomerOwnedIpv4Pool"]
  }
  read "DescribeAddresses" {
    input = { AllocationIds = [id] }
    from  = "Addresses.0"
    survey "DescribeAddresses" {
      items = "Addresses"
      id    = "AllocationId"
    }
  }
  # In a default VPC, AWS would take the address from whatever has it.
  delete "ReleaseAddress" {
    input     = { NetworkBorderGroup = if_observed.NetworkBorderGroup }
    waits_for = ["NetworkInterfaceId", "InstanceId", "AssociationId"]
  }

  error "InvalidIPAddress.InUse" { class = "busy" }
  # Also the answer for an address that is gone and has passed to another account. The next read tells.
  error "AuthFailure" {
    operations = ["ReleaseAddress"]
    class      = "propagating"
  }

  connection { keys = ["AllocationId", "PublicIp"] }

  field "Tags" { from = "CreateTags.Tags" }
  field "Domain" {
    default      = "vpc"
    send_default = true
    immutable    = true
  }
  field "Address" {
    doc       = "An address of your own pool, or one to recover."
    read      = "PublicIp"
    immutable = true
  }
  field "PublicIpv4Pool" { immutable = true }
  field "NetworkBorderGroup" { immutable = true }
  field "IpamPoolId" { create_only = true }

  example = {}

  terraform "aws_eip" {
    unsupported = {
      associate_with_private_ip = "an address is only allocated, and its association is left alone"
      instance                  = "an address is only allocated, and its association is left alone"
      network_interface         = "an address is only allocated, and its association is left alone"
      customer_owned_ipv4_pool  = "Outposts are not supported"
    }
  }
  provider_aws "Address" {}
  ack "ElasticIPAddress" {}
}
