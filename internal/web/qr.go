package web

import (
	"net/http"

	"github.com/skip2/go-qrcode"

	"parlor/protocol"
)

// qrCode must never log or echo its text, which may hold a token.
func qrCode(r *http.Request) (any, error) {
	var request protocol.QRRequest
	switch err := readJSON(r, &request); {
	case err != nil:
		return nil, err
	case request.Text == "":
		return nil, protocol.CodeBadText.Errorf("A QR code needs some text.")
	case len(request.Text) > protocol.MaxQRBytes:
		return nil, protocol.CodeTooLarge.Errorf("A QR code holds at most %d bytes.", protocol.MaxQRBytes)
	}
	code, err := qrcode.New(request.Text, qrcode.Medium)
	if err != nil {
		return nil, protocol.CodeBadText.Errorf("That text does not fit in a QR code.")
	}
	code.DisableBorder = true
	var answer protocol.QRCode
	for _, modules := range code.Bitmap() {
		answer.Rows = append(answer.Rows, digits(modules))
	}
	return answer, nil
}

func digits(modules []bool) string {
	row := make([]byte, len(modules))
	for i, dark := range modules {
		row[i] = '0'
		if dark {
			row[i] = '1'
		}
	}
	return string(row)
}
