resource "aws_kms_key" "this" {
  count = 1
}

output "arn" {
  value = aws_kms_key.this[0].arn
}
