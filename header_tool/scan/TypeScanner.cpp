#include "scan/TypeScanner.h"

#include <fmt/core.h>

namespace Zht
{
namespace
{
using enum ETypeKind;

struct FBuiltinType
{
	CXTypeKind ClangKind;
	ETypeKind Kind;
	std::string_view Name;
};

constexpr FBuiltinType BuiltinTypes[] = {{CXType_Bool, Bool, "bool"}, {CXType_SChar, Int8, "int8"},
	{CXType_Char_S, Int8, "char"}, {CXType_Char_U, Byte, "char"}, {CXType_UChar, Byte, "uint8"},
	{CXType_Short, Int16, "int16"}, {CXType_UShort, UInt16, "uint16"}, {CXType_Int, Int32, "int32"},
	{CXType_UInt, UInt32, "uint32"}, {CXType_Long, sizeof(long) == 8 ? Int64 : Int32, "long"},
	{CXType_ULong, sizeof(long) == 8 ? UInt64 : UInt32, "unsigned long"}, {CXType_LongLong, Int64, "int64"},
	{CXType_ULongLong, UInt64, "uint64"}, {CXType_Float, Float, "float"}, {CXType_Double, Double, "double"}};

#define ZHT_KIND_RECORD(Kind, Record) {Record, Kind},
constexpr std::pair<std::string_view, ETypeKind> KnownRecords[] = {{"TEnumAsByte", Byte}, {"std::vector", Array},
	{"std::array", Array}, {"std::set", Set}, {"std::unordered_set", Set}, {"std::map", Map},
	{"std::unordered_map", Map}, {"std::optional", Optional}, ZHT_TYPE_KINDS(ZHT_KIND_RECORD)};

/** Types that people reach for, and what to use in their place. */
constexpr std::pair<std::string_view, std::string_view> Replacements[] = {
	{"TSharedPtr TSharedRef TWeakPtr TUniquePtr std::shared_ptr std::unique_ptr std::weak_ptr",
		"hold the struct by value or in a TOptional, or make it a UCLASS and use TObjectPtr"},
	{"TStrongObjectPtr TLazyObjectPtr", "use TObjectPtr, which a UPROPERTY keeps alive, or TSoftObjectPtr"},
	{"TWeakInterfacePtr", "use TScriptInterface or TWeakObjectPtr"},
	{"TDelegate TMulticastDelegate TFunction TUniqueFunction TFunctionRef std::function",
		"use a delegate from a DECLARE_DYNAMIC_ macro"},
	{"TTuple TPair TVariant std::pair std::tuple std::variant", "use a USTRUCT with a property for each part"},
	{"TArrayView TQueue TSparseArray TStaticArray TBitArray std::list std::forward_list std::deque std::queue "
	 "std::span std::bitset",
		"use TArray or std::vector"},
	{"TMultiMap TSortedMap std::multimap std::unordered_multimap std::multiset",
		"use a TMap, whose values may be arrays"},
	{"FStringView TStringView std::basic_string std::basic_string_view", "use FString or std::string"},
};

std::string SpellType(CXType Type)
{
	return Take(clang_getTypeSpelling(Type));
}

std::nullopt_t Refuse(FRefusal& OutRefusal, CXType Type, std::string_view Reason, std::string_view Fix)
{
	OutRefusal = {fmt::format("'{}' {}", SpellType(Type), Reason), std::string(Fix)};
	return std::nullopt;
}

FType MakeType(ETypeKind Kind, std::string_view TypeName)
{
	FType Type;
	Type.Kind = Kind;
	Type.Name = TypeName;
	return Type;
}

/** TSome<T> has the layout of the struct FSome, but generated code must spell it as it is. */
FType MakeTypedStruct(CXType Type, std::string_view TemplateName)
{
	FType Typed = MakeType(Struct, SpellType(Type));
	Typed.Target = fmt::format("F{}", TemplateName.substr(1));
	Typed.bTargetDefined = true;
	Typed.ForwardDeclaration = MakeForwardDeclaration(GetDeclaration(clang_Type_getTemplateArgumentAsType(Type, 0)));
	return Typed;
}

std::optional<FType> ScanPointer(CXType Whole, CXType Pointee, FType Pointer, FRefusal& OutRefusal)
{
	const CXCursor Record = clang_getTypeDeclaration(Pointee);
	if (!IsRecord(Record) || clang_Type_getNumTemplateArguments(Pointee) >= 0)
	{
		const bool bText = Pointee.kind == CXType_Char_S || Pointee.kind == CXType_Char_U;
		return Refuse(OutRefusal, Whole, "does not point to an object class",
			bText ? "use FString" : "hold the value itself, or a TArray or TOptional of it");
	}
	Pointer.Target = GetQualifiedName(Record);
	Pointer.bConstTarget = clang_isConstQualifiedType(Pointee) != 0;
	Pointer.bTargetDefined = IsDefined(Record);
	Pointer.ForwardDeclaration = MakeForwardDeclaration(Record);
	return Pointer;
}

/** The arguments after the first Skipped, each after its comma. Clang leaves out those that have their default. */
std::string GetTrailingArguments(std::string_view Spelling, size_t Skipped)
{
	int Depth = 0;
	for (size_t At = 0; At < Spelling.size(); ++At)
	{
		Depth += (Spelling[At] == '<' || Spelling[At] == '(') - (Spelling[At] == '>' || Spelling[At] == ')');
		if (Depth == 1 && Spelling[At] == ',' && --Skipped == 0)
		{
			return std::string(Spelling.substr(At, Spelling.size() - At - 1));
		}
	}
	return {};
}
}

FTypeScanner::FTypeScanner(const std::map<std::string, std::string>& InIntrinsicStructs)
	: IntrinsicStructs(InIntrinsicStructs)
{
}

std::string FTypeScanner::GetRecordName(CXType Type) const
{
	std::string Spelling = SpellType(GetPlainType(Type));
	const auto Intrinsic = IntrinsicStructs.find(Spelling);
	return Intrinsic != IntrinsicStructs.end() ? Intrinsic->second
		: Contains(Spelling, "<")              ? Spelling
											   : GetQualifiedName(GetDeclaration(Type));
}

std::optional<FType> FTypeScanner::Scan(CXType Type, FRefusal& OutRefusal)
{
	Type = clang_getCanonicalType(Type);
	if (clang_isVolatileQualifiedType(Type))
	{
		return Refuse(OutRefusal, Type, "is volatile", "remove the volatile");
	}
	Type = GetPlainType(Type);
	if (const auto Found = Known.find(Type.data[0]); Found != Known.end())
	{
		return Found->second;
	}
	std::optional<FType> Result = ScanUncached(Type, OutRefusal);
	if (Result)
	{
		Known.emplace(Type.data[0], *Result);
	}
	return Result;
}

std::optional<FType> FTypeScanner::ScanUncached(CXType Type, FRefusal& OutRefusal)
{
	for (const FBuiltinType& Builtin : BuiltinTypes)
	{
		if (Builtin.ClangKind == Type.kind)
		{
			return MakeType(Builtin.Kind, Builtin.Name);
		}
	}
	switch (Type.kind)
	{
	case CXType_Pointer: return ScanPointer(Type, clang_getPointeeType(Type), MakeType(Object, ""), OutRefusal);
	case CXType_Record: return ScanRecord(Type, OutRefusal);
	case CXType_Enum:
	{
		const CXCursor Declaration = clang_getTypeDeclaration(Type);
		std::optional<FType> Underlying = Scan(clang_getEnumDeclIntegerType(Declaration), OutRefusal);
		if (!Underlying || Underlying->Kind == Bool)
		{
			return Refuse(OutRefusal, Type, "is not based on an integer type", "base it on uint8 or int32");
		}
		FType Result = MakeType(Enum, "");
		Result.Target = GetQualifiedName(Declaration);
		Result.Inner.push_back(std::move(*Underlying));
		return Result;
	}
	case CXType_ConstantArray:
	case CXType_IncompleteArray:
		return Refuse(OutRefusal, Type, "is a C array, which only a member can be, and of one dimension",
			"use TArray or std::array");
	case CXType_LValueReference:
	case CXType_RValueReference:
		return Refuse(OutRefusal, Type, "is a reference", "hold a value, or a pointer to an object");
	default:
		return Refuse(OutRefusal, Type, "is not a type that reflection can hold",
			"use an integer of up to 64 bits, float, double, a string or a reflected type");
	}
}

std::optional<FType> FTypeScanner::ScanRecord(CXType Type, FRefusal& OutRefusal)
{
	const CXCursor Record = clang_getTypeDeclaration(Type);
	const std::string RecordName = GetQualifiedName(Record);
	if (RecordName == "std::basic_string" && SpellType(Type).ends_with("<char>"))
	{
		return MakeType(StdString, "std::string");
	}
	for (const auto& [KnownName, Kind] : KnownRecords)
	{
		if (KnownName.empty() || KnownName != RecordName)
		{
			continue;
		}
		FType Result = MakeType(Kind, KnownName);
		const CXType First = clang_getCanonicalType(clang_Type_getTemplateArgumentAsType(Type, 0));
		if (Result.IsContainer() || Result.IsPointer())
		{
			return Result.IsPointer() ? ScanPointer(Type, First, Result, OutRefusal)
									  : ScanContainer(Type, Result, OutRefusal);
		}
		Result.Target = Kind == Byte ? GetQualifiedName(clang_getTypeDeclaration(First)) : "";
		return Result;
	}
	for (const auto& [Names, Fix] : Replacements)
	{
		if (Contains(fmt::format(" {} ", Names), fmt::format(" {} ", RecordName)))
		{
			return Refuse(OutRefusal, Type, "is not a type that reflection can hold", Fix);
		}
	}

	if (RecordName == "TInstancedStruct" || RecordName == "TFieldPath")
	{
		return MakeTypedStruct(Type, RecordName);
	}

	FType Result = MakeType(Struct, "");
	Result.Target = GetRecordName(Type);
	Result.bTargetDefined = IsDefined(Record) || Result.Target != RecordName;
	if (Contains(Result.Target, "<"))
	{
		return Refuse(OutRefusal, Type, "is a template that reflection does not know",
			"use a USTRUCT, or one of the containers and pointers in docs/header-tool.md");
	}
	if (Record.kind == CXCursor_UnionDecl || clang_Cursor_isAnonymous(Record))
	{
		OutRefusal = {
			Record.kind == CXCursor_UnionDecl ? "its type is a union" : "its type has no name", "use a named USTRUCT"};
		return std::nullopt;
	}
	if (const CXCursor Definition = clang_getCursorDefinition(Record);
		!clang_Cursor_isNull(FindDelegateSignature(Definition)))
	{
		Result.Kind = Contains(SpellType(clang_getCursorType(GetChildren(Definition)[0])), "TDynamicMulticastDelegate<")
			? MulticastDelegate
			: Delegate;
		Delegates.emplace(Result.Target, Definition);
	}
	Result.ForwardDeclaration = MakeForwardDeclaration(Record);
	return Result;
}

std::optional<FType> FTypeScanner::ScanContainer(CXType Type, FType Container, FRefusal& OutRefusal)
{
	const unsigned InnerCount = Container.Kind == Map ? 2 : 1;
	for (unsigned Index = 0; Index < InnerCount; ++Index)
	{
		const CXType Argument = clang_getCanonicalType(clang_Type_getTemplateArgumentAsType(Type, Index));
		std::optional<FType> Inner = Scan(Argument, OutRefusal);
		if (!Inner)
		{
			return std::nullopt;
		}
		if (clang_isConstQualifiedType(Argument))
		{
			return Refuse(OutRefusal, Type, "has const elements, which reflection could not write", "remove the const");
		}
		Container.Inner.push_back(std::move(*Inner));
	}
	Container.TrailingArguments = GetTrailingArguments(SpellType(Type), InnerCount);
	if (!Container.IsStdContainer() && !Container.TrailingArguments.empty())
	{
		return Refuse(OutRefusal, Type,
			"has its own allocator or key functions, and so a layout that reflection does not know",
			"leave the extra template arguments out");
	}
	if (Container.Name == "std::vector" && Container.Inner[0].Kind == Bool)
	{
		return Refuse(OutRefusal, Type, "packs its elements into bits, so they have no addresses",
			"use TArray<bool> or std::vector<uint8>");
	}
	return Container;
}
}
