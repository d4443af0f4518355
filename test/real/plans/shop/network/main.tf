data "aws_region" "this" {}

resource "aws_vpc" "this" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "private" {
  count = 2

  vpc_id            = aws_vpc.this.id
  cidr_block        = "10.0.${count.index}.0/24"
  availability_zone = "${data.aws_region.this.region}${["a", "b"][count.index]}"
}

output "subnet_ids" {
  value = aws_subnet.private[*].id
}
