resource "InternetGateway" {
  doc           = "A gateway to the internet, and its attachment to a VPC."
  grace_seconds = 300

  identity {
    assigned    = "InternetGatewayId"
    incarnation = "InternetGatewayId"
    external    = ["igw-{id}", "arn:internet-gateway/igw-{id}"]
    composed    = { InternetGatewayId = "igw-{id}" }
  }

  lookup "DescribeInternetGateways" {
    items       = "InternetGateways"
    tag_filters = "Filters"
  }
  create "CreateInternetGateway" {
    repeated = "duplicates"
    id       = "InternetGateway.InternetGatewayId"
    input    = { TagSpecifications = [{ ResourceType = "internet-gateway", Tags = spec.Tags }] }
  }
  read "DescribeInternetGateways" {
    input = { InternetGatewayIds = [id] }
    from  = "InternetGateways.0"
    survey "DescribeInternetGateways" {
      input = { MaxResults = 200 }
      items = "InternetGateways"
      id    = "InternetGatewayId"
    }
  }

  update "AttachInternetGateway" { on = ["set"] }
  update "DetachInternetGateway" {
    on     = ["clear"]
    fields = ["VpcId"]
    input  = { VpcId = observed.Attachments[0].VpcId }
  }
  delete "DeleteInternetGateway" {
    first "DetachInternetGateway" { items = "Attachments" }
  }

  error "Gateway.NotAttached" { class = "unchanged" }

  connection { keys = ["InternetGatewayId"] }

  field "Tags" { from = "CreateTags.Tags" }
  field "VpcId" {
    from           = "AttachInternetGateway.VpcId"
    read           = "Attachments.0.VpcId"
    references     = ["ec2.Vpc"]
    reference_path = "VpcId"
    changes_target = true
  }

  example = { vpcIdRef = { name = "example" } }

  terraform "aws_internet_gateway" {}
  terraform "aws_internet_gateway_attachment" {
    parent = { internet_gateway_id = "InternetGatewayId" }
  }
  provider_aws "InternetGateway" {}
  ack "InternetGateway" {}
}
