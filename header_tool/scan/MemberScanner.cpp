#include "scan/MemberScanner.h"

#include "scan/Comments.h"
#include "scan/SpecifierParser.h"

#include <algorithm>
#include <fmt/core.h>

namespace Zht
{
namespace
{
std::string_view ChooseByAccess(
	CXCursor Member, std::string_view Public, std::string_view Protected, std::string_view Private)
{
	const CX_CXXAccessSpecifier Access = clang_getCXXAccessSpecifier(Member);
	return Access == CX_CXXPrivate ? Private : Access == CX_CXXProtected ? Protected : Public;
}

void SetToolTip(FDeclaration& Declaration, std::string Text)
{
	if (!Text.empty() && !Declaration.FindMetaData("ToolTip"))
	{
		Declaration.SetMetaData("ToolTip", std::move(Text));
	}
}

std::string GetAccessorName(const FProperty& Property, std::string_view Specifier, std::string_view Prefix)
{
	const FSpecifierUse* Use = Property.FindSpecifier(Specifier);
	return !Use || EqualsIgnoreCase(Use->Value, "None") ? ""
		: Use->Value.empty()                            ? std::string(Prefix) + Property.Name
														: Use->Value;
}

/** Strips the reference and const from Type, and notes them in Parameter. */
CXType ReadPassing(CXType Type, FProperty& Parameter)
{
	Type = clang_getCanonicalType(Type);
	const CXType Value = StripReference(Type);
	const bool bConst = clang_isConstQualifiedType(Value) != 0;
	Parameter.Passing = Type.kind == CXType_RValueReference ? EPassing::RValueReference
		: Type.kind != CXType_LValueReference               ? EPassing::Value
		: bConst                                            ? EPassing::ConstReference
															: EPassing::Reference;
	Parameter.bConstValue = bConst && Parameter.Passing != EPassing::ConstReference;
	return Value;
}

/** Where a token was written, even if that is in the arguments of a macro. */
unsigned GetWrittenOffset(CXSourceLocation Location)
{
	unsigned Offset = 0;
	clang_getFileLocation(Location, nullptr, nullptr, nullptr, &Offset);
	return Offset;
}
}

FMemberScanner::FMemberScanner(const FParsedHeader& InHeader, FTypeScanner& InTypes, FDiagnostics& InDiagnostics)
	: Header(InHeader)
	, File(*InHeader.Source)
	, Code(File.Tokens.Code)
	, Types(InTypes)
	, Diagnostics(InDiagnostics)
{
}

void FMemberScanner::ReadDeclaration(const FNode& Node, FDeclaration& OutDeclaration)
{
	OutDeclaration.Name = GetName(Node.Cursor);
	OutDeclaration.Location =
		File.Locate(GetWrittenOffset(clang_getCursorLocation(Node.Cursor)), OutDeclaration.Name.size());
	if (!Node.Marker)
	{
		SetToolTip(OutDeclaration,
			ReadLeadingComment(File,
				std::min(FindTokenAt(Code, GetOffset(clang_getRangeStart(clang_getCursorExtent(Node.Cursor)))),
					Code.size() - 1)));
		return;
	}
	ApplySpecifiers(File, *Node.Marker, OutDeclaration, Diagnostics);
	SetToolTip(OutDeclaration, ReadLeadingComment(File, Node.Marker->First));
	SetToolTip(OutDeclaration, ReadLeadingComment(File, Node.Marker->Last + 1));
	for (const std::string& Condition : GetOpenConditions(File, Node.Offset))
	{
		if (Contains(Condition, "__clang"))
		{
			Diagnostics
				.Warning("compiler-condition", OutDeclaration.Location,
					fmt::format("'{}' is under an #if on the compiler, and zht reads headers as clang does whichever "
								"compiler builds them",
						OutDeclaration.Name))
				.Fix("test a macro that the build defines instead");
		}
	}
}

bool FMemberScanner::IsEditorOnly(const FNode& Node) const
{
	const FStrings Conditions = GetOpenConditions(File, Node.Offset);
	return std::any_of(Conditions.begin(), Conditions.end(),
		[](const std::string& Condition)
		{
			const std::string Required = ReplaceAll(Condition, "WITH_EDITOR||", "");
			return ContainsWord(Required, "WITH_EDITORONLY_DATA") && !Required.starts_with('!')
				&& !Contains(Required, "!WITH_EDITORONLY_DATA") && !Contains(Required, "WITH_EDITORONLY_DATA==0")
				&& !Contains(Required, "||");
		});
}

bool FMemberScanner::ReadType(CXType Type, std::string_view Subject, FProperty& OutProperty)
{
	FRefusal Refusal;
	std::optional<FType> Scanned = Types.Scan(Type, Refusal);
	if (!Scanned)
	{
		Diagnostics
			.Error("unsupported-type", OutProperty.Location,
				fmt::format("{} cannot be reflected: {}", Subject, Refusal.Reason))
			.Fix(Refusal.Fix);
		return false;
	}
	OutProperty.Type = std::move(*Scanned);
	return true;
}

std::optional<FProperty> FMemberScanner::ScanProperty(const FNode& Node)
{
	FProperty Property;
	ReadDeclaration(Node, Property);
	CXType Type = clang_getCanonicalType(clang_getCursorType(Node.Cursor));
	const bool bConst = clang_isConstQualifiedType(Type) != 0;
	if (Type.kind == CXType_ConstantArray && clang_getArraySize(Type) > 0)
	{
		Property.ArrayDim = clang_getArraySize(Type);
		Type = clang_getArrayElementType(Type);
	}
	if (clang_isInvalidDeclaration(Node.Cursor) || !ReadType(Type, fmt::format("'{}'", Property.Name), Property))
	{
		return std::nullopt;
	}
	Property.bBitField = clang_Cursor_isBitField(Node.Cursor) != 0;
	if (Property.bBitField && (clang_getFieldDeclBitWidth(Node.Cursor) != 1 || !Property.Type.Target.empty()))
	{
		Diagnostics
			.Error("unsupported-type", Property.Location,
				fmt::format(
					"'{}' cannot be reflected: a bit-field must be one bit of an integer or bool", Property.Name))
			.Fix("remove the width");
	}
	if (bConst)
	{
		Diagnostics
			.Error("unsupported-type", Property.Location,
				fmt::format("'{}' cannot be reflected: it is const, and loading must write to it", Property.Name))
			.Fix("remove the const, and use VisibleAnywhere or BlueprintReadOnly to mark it read-only");
	}
	Property.Getter = GetAccessorName(Property, "Getter", "Get");
	Property.Setter = GetAccessorName(Property, "Setter", "Set");
	Property.Flags.Add(ChooseByAccess(Node.Cursor, "CPF_NativeAccessSpecifierPublic",
		"CPF_Protected|CPF_NativeAccessSpecifierProtected", "CPF_NativeAccessSpecifierPrivate"));
	Property.Flags.Add(IsEditorOnly(Node) ? "CPF_EditorOnly" : "");
	Property.Flags.Add(Property.Name != Property.GetReflectedName() ? "CPF_Deprecated" : "");
	Property.Flags.Add(Property.FindSpecifier("BlueprintGetter") && !Property.FindSpecifier("BlueprintSetter")
				&& !Property.FindSpecifier("BlueprintReadWrite")
			? "CPF_BlueprintReadOnly"
			: "");

	const auto Semicolon =
		std::find(Code.begin() + static_cast<std::ptrdiff_t>(FindTokenAt(Code, Node.Offset)), Code.end(), ";");
	SetToolTip(Property, Semicolon == Code.end() ? "" : ReadTrailingComment(File, Semicolon - Code.begin(), true));
	return Property;
}

std::optional<FFunction> FMemberScanner::ScanFunction(const FNode& Node)
{
	FFunction Function;
	ReadDeclaration(Node, Function);
	const CXCursor Cursor = Node.Cursor;
	if (!ScanSignature(Cursor, &Node, Function))
	{
		return std::nullopt;
	}
	const CXType Type = clang_getCursorType(Cursor);
	if (clang_isFunctionTypeVariadic(Type) || clang_CXXMethod_isDeleted(Cursor)
		|| clang_Type_getCXXRefQualifier(Type) != CXRefQualifier_None)
	{
		Diagnostics
			.Error("unsupported-declaration", Function.Location,
				fmt::format("'{}' cannot be reflected: it is variadic, deleted or has a & or && after its parameters",
					Function.Name))
			.Fix("reflect an ordinary function that calls it");
	}
	Function.bVirtual = clang_CXXMethod_isVirtual(Cursor) != 0;
	Function.bPureVirtual = clang_CXXMethod_isPureVirtual(Cursor) != 0;
	Function.bNoexcept = clang_getExceptionSpecificationType(clang_getCanonicalType(Type))
		== CXCursor_ExceptionSpecificationKind_BasicNoexcept;
	Function.Flags.Add(Function.FindSpecifier("BlueprintImplementableEvent") ? "" : "FUNC_Native");
	Function.Flags.Add(clang_CXXMethod_isStatic(Cursor) ? "FUNC_Static"
			: clang_CXXMethod_isConst(Cursor)           ? "FUNC_Const"
														: "");
	Function.Flags.Add(Function.bVirtual || Function.IsDispatched() ? "" : "FUNC_Final");
	Function.Flags.Add(ChooseByAccess(Cursor, "FUNC_Public", "FUNC_Protected", "FUNC_Private"));
	Function.Flags.Add(IsEditorOnly(Node) ? "FUNC_EditorOnly" : "");
	return Function;
}

bool FMemberScanner::ScanSignature(CXCursor Function, const FNode* Node, FFunction& OutFunction)
{
	const bool bInvalid = clang_isInvalidDeclaration(Function) != 0;
	bool bValid = !bInvalid;
	for (int Index = 0; Index < clang_Cursor_getNumArguments(Function); ++Index)
	{
		const CXCursor Cursor = clang_Cursor_getArgument(Function, Index);
		FProperty& Parameter = OutFunction.Parameters.emplace_back();
		const std::string Name = GetName(Cursor);
		Parameter.Name = Name.empty() ? fmt::format("Parameter{}", Index + 1) : Name;
		Parameter.Location =
			Node ? File.Locate(GetWrittenOffset(clang_getCursorLocation(Cursor)), Name.size()) : OutFunction.Location;
		const CXType Type = ReadPassing(clang_getCursorType(Cursor), Parameter);
		bValid &= !bInvalid
			&& ReadType(Type, fmt::format("parameter '{}' of '{}'", Parameter.Name, OutFunction.Name), Parameter);
		Parameter.Flags.Add(
			Parameter.bConstValue || Parameter.Type.bConstTarget ? "CPF_Parm|CPF_ConstParm" : "CPF_Parm");
		Parameter.Flags.Add(Parameter.Passing == EPassing::ConstReference
				? "CPF_ConstParm|CPF_ReferenceParm|CPF_OutParm"
				: Parameter.Passing == EPassing::Reference ? "CPF_OutParm"
														   : "");
		OutFunction.Flags.Add(Parameter.Flags.Has("CPF_OutParm") ? "FUNC_HasOutParms" : "");
	}
	if (const CXType Result = clang_getCanonicalType(clang_getCursorResultType(Function)); Result.kind != CXType_Void)
	{
		FProperty& Return = OutFunction.Return.emplace();
		Return.Name = "ReturnValue";
		Return.Location = OutFunction.Location;
		Return.Flags.Add("CPF_Parm|CPF_OutParm|CPF_ReturnParm");
		if (Result.kind == CXType_Auto)
		{
			Diagnostics
				.Error("unsupported-type", Return.Location,
					fmt::format("the result of '{}' cannot be reflected: its type is deduced", OutFunction.Name))
				.Fix("write the type in place of auto");
		}
		bValid &= !bInvalid && Result.kind != CXType_Auto
			&& ReadType(ReadPassing(Result, Return), fmt::format("the result of '{}'", OutFunction.Name), Return);
	}
	if (Node)
	{
		ReadParameterText(*Node, Function, OutFunction);
	}
	return bValid;
}

void FMemberScanner::ReadParameterText(const FNode& Node, CXCursor Function, FFunction& OutFunction)
{
	// For a delegate this is the bracket of its macro, whose arguments hold the parameters.
	const size_t Open = FindTokenAt(Code, Node.Offset) + 1;
	const size_t Close = Open < Code.size() && Code[Open] == "(" ? FindClosingBracket(Code, Open) : Code.size();
	if (Close == Code.size())
	{
		return;
	}
	size_t First = Open + 1;
	for (size_t Index = 0; Index < OutFunction.Parameters.size(); ++Index)
	{
		FProperty& Parameter = OutFunction.Parameters[Index];
		const auto FindToken = [&](CXSourceLocation Location)
		{ return std::clamp(FindTokenAt(Code, GetWrittenOffset(Location)), First, Close); };
		const size_t Name = FindToken(clang_getCursorLocation(clang_Cursor_getArgument(Function, Index)));
		ApplyInlineMarkers(EMarker::Parameter, First, Name, Parameter);

		// A default argument may have commas of its own, so it ends at the last one before the next parameter.
		const bool bLast = Index + 1 == OutFunction.Parameters.size();
		const size_t Limit = bLast
			? Close
			: FindToken(clang_getRangeStart(clang_getCursorExtent(clang_Cursor_getArgument(Function, Index + 1))));
		size_t End = Limit;
		size_t Equals = Limit;
		for (size_t At = Name; At < Limit; ++At)
		{
			End = Code[At] == "," && !bLast ? At : End;
			Equals = Code[At] == "=" ? std::min(Equals, At) : Equals;
			At = Code[At] == "(" || Code[At] == "[" || Code[At] == "{" ? FindClosingBracket(Code, At) : At;
		}
		if (Equals < End)
		{
			Parameter.DefaultArgument = File.Spell(Equals + 1, End);
			OutFunction.SetMetaData("CPP_Default_" + Parameter.Name, ToUtf8(Parameter.DefaultArgument));
			OutFunction.Flags.Add("FUNC_HasDefaults");
		}
		First = std::min(End + 1, Close);
	}
	if (Node.Marker && OutFunction.Return)
	{
		ApplyInlineMarkers(EMarker::Parameter, Node.Marker->Last, Open, *OutFunction.Return);
	}
	const auto IsEnd = [](const FToken& Token) { return Token == ";" || Token == "{" || Token == "PURE_VIRTUAL"; };
	const auto End = std::find_if(Code.begin() + static_cast<std::ptrdiff_t>(Close), Code.end(), IsEnd);
	OutFunction.bHasBody = End != Code.end() && *End != ";";
}

void FMemberScanner::ApplyInlineMarkers(EMarker Kind, size_t First, size_t End, FDeclaration& Target)
{
	auto Marker = std::partition_point(
		File.Markers.begin(), File.Markers.end(), [First](const FMarker& Other) { return Other.First < First; });
	for (; Marker != File.Markers.end() && Marker->First < End; ++Marker)
	{
		if (Marker->Kind == Kind && IsActive(Header, *Marker))
		{
			ApplySpecifiers(File, *Marker, Target, Diagnostics);
			UsedMarkers.insert(&*Marker);
		}
	}
}

std::vector<FEnumerator> FMemberScanner::ScanEnumerators(const FNode& Enum, bool bUnsigned)
{
	std::vector<FEnumerator> Values;
	const size_t Brace = FindTokenAt(Code, GetOffset(clang_getRangeEnd(clang_getCursorExtent(Enum.Cursor))) - 1);
	for (const FNode& Node : Enum.Children)
	{
		FEnumerator& Value = Values.emplace_back();
		Value.Name = GetName(Node.Cursor);
		Value.Location = File.Locate(Node.Offset, Value.Name.size());
		Value.Value = bUnsigned ? static_cast<long long>(clang_getEnumConstantDeclUnsignedValue(Node.Cursor))
								: clang_getEnumConstantDeclValue(Node.Cursor);

		// An #include or a macro inside the enum may supply enumerators that have no text of their own here.
		const size_t First = FindTokenAt(Code, Node.Offset);
		const size_t End =
			std::min(&Node == &Enum.Children.back() ? Brace : FindTokenAt(Code, (&Node)[1].Offset), Code.size());
		if (First < End && Code[First] == Value.Name)
		{
			ApplyInlineMarkers(EMarker::Meta, First, End, Value);
			SetToolTip(Value, ReadLeadingComment(File, First));
			SetToolTip(Value, ReadTrailingComment(File, End - 1, false));
		}
	}
	return Values;
}

void FMemberScanner::ReportUnusedMarkers()
{
	for (const FMarker& Marker : File.Markers)
	{
		const bool bMeta = Marker.Kind == EMarker::Meta;
		if ((bMeta || Marker.Kind == EMarker::Parameter) && IsActive(Header, Marker) && !UsedMarkers.contains(&Marker)
			&& !Header.bBroken)
		{
			Diagnostics
				.Warning("ignored-marker", File.Locate(Marker),
					fmt::format("this {} has no effect", GetMarkerName(Marker.Kind)))
				.Fix(bMeta ? "it belongs after an enumerator of a UENUM"
						   : "it belongs before a parameter of a UFUNCTION or a dynamic delegate");
		}
	}
}
}
