#include "scan/Clang.h"

#include <fmt/core.h>

namespace Zht
{
std::string Take(CXString String)
{
	const char* Characters = clang_getCString(String);
	std::string Result = Characters ? Characters : "";
	clang_disposeString(String);
	return Result;
}

std::string GetName(CXCursor Cursor)
{
	return Take(clang_getCursorSpelling(Cursor));
}

std::string GetQualifiedName(CXCursor Cursor)
{
	std::string Name = GetName(Cursor);
	for (CXCursor Scope = clang_getCursorSemanticParent(Cursor); clang_isDeclaration(Scope.kind);
		Scope = clang_getCursorSemanticParent(Scope))
	{
		if (Scope.kind != CXCursor_LinkageSpec && Scope.kind != CXCursor_UnexposedDecl
			&& !clang_Cursor_isInlineNamespace(Scope))
		{
			Name.insert(0, GetName(Scope) + "::");
		}
	}
	return Name;
}

std::string MakeForwardDeclaration(CXCursor Record)
{
	if (clang_Type_getNumTemplateArguments(clang_getCursorType(Record)) >= 0)
	{
		return {};
	}
	std::string Text = fmt::format("{} {};", Record.kind == CXCursor_StructDecl ? "struct" : "class", GetName(Record));
	for (CXCursor Scope = clang_getCursorSemanticParent(Record); clang_isDeclaration(Scope.kind);
		Scope = clang_getCursorSemanticParent(Scope))
	{
		if (IsRecord(Scope))
		{
			return {};
		}
		if (Scope.kind == CXCursor_Namespace)
		{
			Text = fmt::format("{}namespace {} {{ {} }}", clang_Cursor_isInlineNamespace(Scope) ? "inline " : "",
				GetName(Scope), Text);
		}
	}
	return Text;
}

std::vector<CXCursor> GetChildren(CXCursor Cursor)
{
	std::vector<CXCursor> Children;
	const auto Collect = [](CXCursor Child, CXCursor, CXClientData List)
	{
		static_cast<std::vector<CXCursor>*>(List)->push_back(Child);
		return CXChildVisit_Continue;
	};
	clang_visitChildren(Cursor, Collect, &Children);
	return Children;
}

unsigned GetOffset(CXSourceLocation Location)
{
	unsigned Offset = 0;
	clang_getExpansionLocation(Location, nullptr, nullptr, nullptr, &Offset);
	return Offset;
}

bool IsRecord(CXCursor Cursor)
{
	return Cursor.kind == CXCursor_ClassDecl || Cursor.kind == CXCursor_StructDecl || Cursor.kind == CXCursor_UnionDecl;
}

bool IsDefined(CXCursor Cursor)
{
	return !clang_Cursor_isNull(clang_getCursorDefinition(Cursor));
}

CXType StripReference(CXType Type)
{
	return Type.kind == CXType_Invalid ? Type : clang_getNonReferenceType(Type);
}

CXType GetPlainType(CXType Type)
{
	return Type.kind == CXType_Invalid ? Type : clang_getUnqualifiedType(clang_getCanonicalType(Type));
}

CXCursor GetDeclaration(CXType Type)
{
	return clang_getTypeDeclaration(clang_getCanonicalType(Type));
}

CXCursor FindDelegateSignature(CXCursor Record)
{
	CXCursor Signature = clang_getNullCursor();
	const auto Inspect = [](CXCursor Child, CXCursor, CXClientData Found)
	{
		if (Child.kind == CXCursor_CXXMethod && GetName(Child) == "Z_Signature")
		{
			*static_cast<CXCursor*>(Found) = Child;
		}
		// Nothing of these kinds comes before it, so the members of other classes need not be read.
		const bool bDone = Child.kind == CXCursor_CXXMethod || Child.kind == CXCursor_FieldDecl;
		return bDone ? CXChildVisit_Break : CXChildVisit_Continue;
	};
	if (Record.kind == CXCursor_ClassDecl)
	{
		clang_visitChildren(Record, Inspect, &Signature);
	}
	return Signature;
}
}
