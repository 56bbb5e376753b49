#include "scan/Outline.h"

#include "scan/LightFields.h"

#include <algorithm>
#include <fmt/core.h>

namespace Zht
{
namespace
{
bool IsTemplate(CXCursor Cursor)
{
	return Cursor.kind == CXCursor_ClassTemplate || Cursor.kind == CXCursor_ClassTemplatePartialSpecialization
		|| Cursor.kind == CXCursor_FunctionTemplate
		|| (IsRecord(Cursor) && clang_Type_getNumTemplateArguments(clang_getCursorType(Cursor)) >= 0);
}

bool CanBeMarked(EMarker Marker, CXCursor Cursor)
{
	switch (Marker)
	{
	case EMarker::Class:
	case EMarker::Interface:
	case EMarker::Struct: return Cursor.kind == CXCursor_ClassDecl || Cursor.kind == CXCursor_StructDecl;
	case EMarker::Enum: return Cursor.kind == CXCursor_EnumDecl || Cursor.kind == CXCursor_Namespace;
	case EMarker::Property: return IsField(Cursor);
	case EMarker::Function: return Cursor.kind == CXCursor_CXXMethod && IsIdentifier(GetName(Cursor));
	default: return !clang_Cursor_isNull(FindDelegateSignature(Cursor));
	}
}

std::string_view DescribeTarget(EMarker Marker)
{
	switch (Marker)
	{
	case EMarker::Class:
	case EMarker::Interface: return "the definition of a class";
	case EMarker::Struct: return "the definition of a struct";
	case EMarker::Enum: return "the definition of an enum";
	case EMarker::Property: return "a member variable that is not static";
	case EMarker::Function: return "a member function with an ordinary name";
	default: return "a DECLARE_DYNAMIC_ macro";
	}
}

class FOutliner
{
public:
	FOutliner(const FParsedHeader& InHeader, FDiagnostics& InDiagnostics)
		: Header(InHeader)
		, File(*InHeader.Source)
		, Code(File.Tokens.Code)
		, Diagnostics(InDiagnostics)
	{
	}

	std::vector<FNode> Run()
	{
		std::vector<const FMarker*> Active;
		for (const FMarker& Marker : File.Markers)
		{
			if (IsActive(Header, Marker) && Marker.Kind != EMarker::Parameter && Marker.Kind != EMarker::Meta)
			{
				Active.push_back(&Marker);
				MarkerOffsets.insert(Code[Marker.First].Offset);
			}
		}
		std::vector<FNode> Roots;
		AddNodes(Header.Declarations, Roots);
		Flatten(Roots);
		std::sort(Nodes.begin(), Nodes.end(),
			[](const FNode* Left, const FNode* Right)
			{
				return std::pair(Left->Offset, Left->Children.empty())
					< std::pair(Right->Offset, Right->Children.empty());
			});
		for (const FMarker* Marker : Active)
		{
			Marker->Kind == EMarker::Body ? PlaceBody(*Marker, Roots) : Pair(*Marker);
		}
		return Roots;
	}

private:
	void AddNodes(const std::vector<CXCursor>& Cursors, std::vector<FNode>& OutNodes) const
	{
		for (const CXCursor Cursor : Cursors)
		{
			const bool bType = IsRecord(Cursor) || Cursor.kind == CXCursor_EnumDecl;
			if (!clang_isDeclaration(Cursor.kind) || Cursor.kind == CXCursor_CXXAccessSpecifier
				|| Cursor.kind == CXCursor_TemplateTypeParameter || Cursor.kind == CXCursor_NonTypeTemplateParameter
				|| (bType && !clang_isCursorDefinition(Cursor)))
			{
				continue;
			}
			if (Cursor.kind == CXCursor_LinkageSpec)
			{
				AddNodes(GetChildren(Cursor), OutNodes);
				continue;
			}
			FNode Node{Cursor, GetOffset(clang_getCursorLocation(Cursor)), nullptr, nullptr, false, {}};
			if (MarkerOffsets.contains(Node.Offset)
				|| File.Text[std::min<size_t>(Node.Offset, File.Text.size())] == ';')
			{
				continue; // From the stub of a GENERATED_BODY, or a semicolon after a marker.
			}
			const bool bScope = bType || Cursor.kind == CXCursor_Namespace || Cursor.kind == CXCursor_ClassTemplate
				|| Cursor.kind == CXCursor_ClassTemplatePartialSpecialization;
			if (bScope && clang_Cursor_isNull(FindDelegateSignature(Cursor)))
			{
				AddNodes(GetChildren(Cursor), Node.Children);
			}
			OutNodes.push_back(std::move(Node));
		}
	}

	void Flatten(std::vector<FNode>& Tree)
	{
		for (FNode& Node : Tree)
		{
			Nodes.push_back(&Node);
			Flatten(Node.Children);
		}
	}

	/** The offset of the ';' or brace that ends the head of the declaration that starts at the token Index. */
	[[nodiscard]] unsigned FindEndOfHead(size_t Index) const
	{
		for (; Index < Code.size(); ++Index)
		{
			if (Code[Index] == ";" || Code[Index] == "{" || Code[Index] == "}"
				|| Code[Index].Text.starts_with("DECLARE_DYNAMIC_"))
			{
				return Code[Index].Offset;
			}
		}
		return static_cast<unsigned>(File.Text.size());
	}

	void Pair(const FMarker& Marker)
	{
		const unsigned Start = Code[Marker.Last].Offset;
		const auto Next = std::partition_point(
			Nodes.begin(), Nodes.end(), [Start](const FNode* Node) { return Node->Offset < Start; });
		const unsigned End =
			FindEndOfHead(Marker.Last + (Marker.Last + 1 < Code.size() && Code[Marker.Last + 1] == ";" ? 2 : 1));
		const auto NextMarker = MarkerOffsets.upper_bound(Start);

		// The marker may stand before an #if that chooses between declarations, or inside one that chooses between
		// markers.
		const FTokens& Directives = File.Tokens.Directives;
		const size_t Directive = FindTokenAt(Directives, Start);
		const bool bBeforeChoice = Directive < Directives.size() && Directives[Directive].Offset < End
			&& Contains(File.Text.substr(End, Next == Nodes.end() ? 0 : (*Next)->Offset - End), "#el");
		if (Next == Nodes.end() || ((*Next)->Offset > End && !bBeforeChoice)
			|| (NextMarker != MarkerOffsets.end() && *NextMarker < (*Next)->Offset))
		{
			if (!Header.bBroken)
			{
				Diagnostics
					.Error("stray-marker", File.Locate(Marker),
						fmt::format(
							"{} has no declaration after it, so it reflects nothing", GetMarkerName(Marker.Kind)))
					.Fix(fmt::format("put it just before {}, or remove it", DescribeTarget(Marker.Kind)));
			}
			return;
		}
		if (CheckTarget(Marker, **Next))
		{
			(*Next)->Marker = &Marker;
		}
		else
		{
			(*Next)->bRefused = true;
		}
		if (Marker.Kind == EMarker::Property && Next + 1 != Nodes.end() && Next[1]->Cursor.kind == CXCursor_FieldDecl
			&& clang_equalLocations(clang_getRangeStart(clang_getCursorExtent((*Next)->Cursor)),
				clang_getRangeStart(clang_getCursorExtent(Next[1]->Cursor)))
			&& (*Next)->Marker)
		{
			Diagnostics
				.Error("multiple-declarators", File.Locate(Next[1]->Offset, GetName(Next[1]->Cursor).size()),
					"one UPROPERTY stands before several variables")
				.Fix("declare each on its own, with a UPROPERTY of its own");
		}
	}

	bool CheckTarget(const FMarker& Marker, const FNode& Node)
	{
		const CXCursor Cursor = Node.Cursor;
		const std::string_view Name = GetMarkerName(Marker.Kind);
		const bool bType = IsRecord(Cursor) || Cursor.kind == CXCursor_EnumDecl;
		const std::string_view What = IsTemplate(Cursor) ? "a template"
			: Cursor.kind == CXCursor_UnionDecl          ? "a union"
			: bType && clang_Cursor_isAnonymous(Cursor)  ? "a type without a name"
														 : "";
		if (!What.empty())
		{
			Diagnostics
				.Error("unsupported-declaration", File.Locate(Marker),
					fmt::format("{} stands before {}, which cannot be reflected", Name, What))
				.Fix(fmt::format("use an ordinary named {}, or remove the marker",
					Marker.Kind == EMarker::Function ? "function" : "type"));
			return false;
		}
		if (!CanBeMarked(Marker.Kind, Cursor))
		{
			Diagnostics
				.Error(
					"wrong-marker", File.Locate(Marker), fmt::format("{} cannot reflect '{}'", Name, GetName(Cursor)))
				.Fix(fmt::format("it belongs before {}", DescribeTarget(Marker.Kind)));
			return false;
		}
		return true;
	}

	FNode* FindInnermostClass(std::vector<FNode>& Tree, unsigned Offset) const
	{
		for (FNode& Node : Tree)
		{
			if (Node.Offset < Offset && (!Node.Children.empty() || IsRecord(Node.Cursor) || IsTemplate(Node.Cursor))
				&& Offset < GetOffset(clang_getRangeEnd(clang_getCursorExtent(Node.Cursor))))
			{
				FNode* Inner = FindInnermostClass(Node.Children, Offset);
				return Inner || Node.Cursor.kind == CXCursor_Namespace ? Inner : &Node;
			}
		}
		return nullptr;
	}

	void PlaceBody(const FMarker& Marker, std::vector<FNode>& Roots)
	{
		FNode* Class = FindInnermostClass(Roots, Code[Marker.First].Offset);
		const unsigned Line = File.GetLine(Code[Marker.First].Offset);
		if (!Class || Class->Body || Line == LastBodyLine)
		{
			Diagnostics
				.Error("stray-marker", File.Locate(Marker),
					Class ? "this is the second GENERATED_BODY in its class or on its line"
						  : "GENERATED_BODY is not inside a class")
				.Fix("give each reflected class one, on a line of its own");
		}
		if (Class)
		{
			Class->Body = &Marker;
		}
		LastBodyLine = Line;
	}

	const FParsedHeader& Header;
	const FSourceFile& File;
	const FTokens& Code;
	FDiagnostics& Diagnostics;
	std::set<unsigned> MarkerOffsets;
	std::vector<FNode*> Nodes;
	unsigned LastBodyLine = 0;
};
}

bool IsActive(const FParsedHeader& Header, const FMarker& Marker)
{
	return Header.Expansions.contains(Header.Source->Tokens.Code[Marker.First].Offset);
}

std::vector<FNode> MakeOutline(const FParsedHeader& Header, FDiagnostics& Diagnostics)
{
	return FOutliner(Header, Diagnostics).Run();
}
}
