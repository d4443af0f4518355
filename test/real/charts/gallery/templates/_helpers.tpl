{{- define "gallery.image" -}}
{{- $name := printf "%s/%s" (.global.imageRegistry | default .image.registry) .image.repository -}}
{{- if .image.digest -}}
{{ $name }}@{{ .image.digest }}
{{- else -}}
{{ $name }}:{{ .image.tag | default .version }}{{ if .image.slim }}-slim{{ end }}
{{- end -}}
{{- end -}}
