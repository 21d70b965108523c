package main

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// translate returns the TypeScript type of a Go type's JSON.
func (w *writer) translate(expr ast.Expr) string {
	switch types.ExprString(expr) {
	case "any", "json.RawMessage":
		return "any"
	case "bool":
		return "boolean"
	case "string", "[]byte":
		return "string"
	case "int", "int8", "int16", "int32", "int64", "uint", "uint8", "uint16", "uint32", "uint64", "float32", "float64":
		return "number"
	}
	switch expr := expr.(type) {
	case *ast.Ident:
		if expr.IsExported() {
			return expr.Name
		}
	case *ast.StarExpr:
		return w.translate(expr.X) + " | null"
	case *ast.MapType:
		return "Record<" + w.translateAll(expr.Key, expr.Value) + ">"
	case *ast.IndexExpr:
		return w.translate(expr.X) + "<" + w.translate(expr.Index) + ">"
	case *ast.IndexListExpr:
		return w.translate(expr.X) + "<" + w.translateAll(expr.Indices...) + ">"
	case *ast.ArrayType:
		if expr.Len == nil {
			return listOf(w.translate(expr.Elt))
		}
		if length, err := strconv.Atoi(types.ExprString(expr.Len)); err == nil {
			return "[" + w.translateAll(slices.Repeat([]ast.Expr{expr.Elt}, length)...) + "]"
		}
	}
	w.errs = append(w.errs, fmt.Errorf("no TypeScript type is known for %s", types.ExprString(expr)))
	return "never"
}

func (w *writer) translateAll(exprs ...ast.Expr) string {
	translated := make([]string, len(exprs))
	for i, expr := range exprs {
		translated[i] = w.translate(expr)
	}
	return strings.Join(translated, ", ")
}

func listOf(element string) string {
	if strings.Contains(element, "|") {
		return "(" + element + ")[]"
	}
	return element + "[]"
}
