#include "Routes.h"
#include "UObject/Package.h"
#include "UObject/StructOnScope.h"
#include "UObject/TokenStream.h"
#include "UObject/UObjectHash.h"
#include "ValueText.h"

namespace ZConstruct::Inspector
{
using namespace ZConstruct::Details;

struct FFlagName
{
	uint64 Flag;
	const TCHAR* Name;
};

#define FLAG(Prefix, Name) {Prefix##_##Name, #Name}
static constexpr FFlagName PropertyFlagNames[] = {FLAG(CPF, Edit), FLAG(CPF, EditConst), FLAG(CPF, EditFixedSize),
	FLAG(CPF, DisableEditOnInstance), FLAG(CPF, DisableEditOnTemplate), FLAG(CPF, BlueprintVisible),
	FLAG(CPF, BlueprintAssignable), FLAG(CPF, Config), FLAG(CPF, Transient), FLAG(CPF, DuplicateTransient),
	FLAG(CPF, SaveGame), FLAG(CPF, Net), FLAG(CPF, RepNotify), FLAG(CPF, InstancedReference), FLAG(CPF, EditorOnly),
	FLAG(CPF, Deprecated)};
static constexpr FFlagName FunctionFlagNames[] = {FLAG(FUNC, Exec), FLAG(FUNC, Event), FLAG(FUNC, BlueprintCallable),
	FLAG(FUNC, BlueprintPure), FLAG(FUNC, NetServer), FLAG(FUNC, NetClient), FLAG(FUNC, NetMulticast),
	FLAG(FUNC, NetReliable)};
static constexpr FFlagName ClassFlagNames[] = {FLAG(CLASS, Abstract), FLAG(CLASS, Interface), FLAG(CLASS, Native),
	FLAG(CLASS, Config), FLAG(CLASS, Transient), FLAG(CLASS, DefaultToInstanced), FLAG(CLASS, EditInlineNew),
	FLAG(CLASS, NotPlaceable), FLAG(CLASS, Deprecated)};
#undef FLAG

static FWebJson NameFlags(uint64 Flags, TConstArrayView<FFlagName> Names)
{
	FWebJson List = FWebJson::Array();
	for (const FFlagName& It : Names)
	{
		Flags & It.Flag ? void(List.Add(It.Name)) : void();
	}
	return List;
}

static FWebJson DescribeMetaData(const FMetaDataHolder& Holder)
{
	FWebJson Entries = FWebJson::Object();
	for (const auto& [Key, Value] : *Holder.GetMetaDataMap())
	{
		Key == "ToolTip" ? void() : void(Entries.Set(Key.ToString(), Value));
	}
	return Entries;
}

static FWebJson SummarizeType(FDetailsService& Details, const UField* Type)
{
	const auto* Struct = Cast<UStruct>(Type);
	const UStruct* Parent = Struct ? Struct->GetSuperStruct() : nullptr;
	return FWebJson::Object({{"id", Details.GetId(Type)}, {"name", Type->GetName()},
		{"cppName", (Struct ? Struct->GetPrefixCPP() : "") + Type->GetName()}, {"path", Type->GetPathName()},
		{"parent", Parent ? FWebJson(Details.GetId(Parent)) : FWebJson()}});
}

static FWebJson ListTypes(FDetailsService& Details, const TCHAR* Key, const UClass* Kind)
{
	TArray<UObject*> Types;
	GetObjectsOfClass(Kind, Types);
	Types.Sort([](const UObject& A, const UObject& B) { return A.GetFName().LexicalLess(B.GetFName()); });
	FWebJson List = FWebJson::Array();
	for (const UObject* Type : Types)
	{
		List.Add(SummarizeType(Details, CastChecked<UField>(Type)));
	}
	return FWebJson::Object({{Key, List}});
}

static FWebJson DescribeProperties(const UStruct* Type, const void* Defaults)
{
	FWebJson List = FWebJson::Array();
	for (const FProperty* It : TFieldRange<FProperty>(Type))
	{
		TArray<FString> Values;
		for (int32 Index = 0; Defaults && Index < FMath::Min(It->ArrayDim, 8); ++Index)
		{
			Values.Add(SummarizeValue(It, It->ContainerPtrToValuePtr<void>(Defaults, Index)));
		}
		List.Add(FWebJson::Object({{"name", It->GetName()}, {"type", SpellType(It)},
			{"owner", It->GetOwnerStruct()->GetName()}, {"offset", It->GetOffset_ForInternal()},
			{"size", It->GetSize()}, {"traced", It->ContainsObjectReference()},
			{"default", FString::Join(Values, ", ") + (It->ArrayDim > 8 ? ", …" : "")}, {"docs", GetDocs(*It)},
			{"flags", NameFlags(It->GetPropertyFlags(), PropertyFlagNames)}, {"meta", DescribeMetaData(*It)}}));
	}
	return List;
}

static void AddClassMembers(FDetailsService& Details, const UClass* Class, FWebJson& Described)
{
	FWebJson Functions = FWebJson::Array();
	for (const UFunction* It : TFieldRange<UFunction>(Class))
	{
		Functions.Add(FWebJson::Object(
			{{"name", It->GetName()}, {"signature", SpellSignature(It)}, {"owner", It->GetOuter()->GetName()},
				{"docs", GetDocs(*It)}, {"flags", NameFlags(It->FunctionFlags, FunctionFlagNames)}}));
	}
	FWebJson Interfaces = FWebJson::Array();
	for (const FImplementedInterface& It : Class->Interfaces)
	{
		Interfaces.Add(SummarizeType(Details, It.Class));
	}
	Described.Set("properties", DescribeProperties(Class, Class->GetDefaultObject()))
		.Set("functions", Functions)
		.Set("interfaces", Interfaces)
		.Set("flags", NameFlags(Class->GetClassFlags(), ClassFlagNames))
		.Set("defaults", Details.Summarize(Class->GetDefaultObject()));
}

static FWebJson DescribeEnumerators(const UEnum* Enum)
{
	FWebJson List = FWebJson::Array();
	for (int32 Index = 0; Index < Enum->NumEnums(); ++Index)
	{
		List.Add(FWebJson::Object({{"name", Enum->GetNameStringByIndex(Index)},
			{"value", LexToString(Enum->GetValueByIndex(Index))}, {"docs", Enum->GetMetaData("ToolTip", Index)}}));
	}
	return List;
}

static FWebResponse DescribeType(FDetailsService& Details, const FString& IdOrName)
{
	int64 Id = 0;
	const UField* Type = LexTryParseString(Id, IdOrName) ? Cast<UField>(Details.FindById(Id))
		: IdOrName.Len() < NAME_SIZE                     ? FindFirstObject<UField>(IdOrName)
														 : nullptr;
	if (!Type || Type->IsA<UFunction>())
	{
		return FWebResponse::Error(404, "There is no class, struct or enum " + IdOrName + ".");
	}
	FWebJson Described = SummarizeType(Details, Type);
	Described.Set("docs", GetDocs(*Type)).Set("meta", DescribeMetaData(*Type));
	if (const auto* Enum = Cast<UEnum>(Type))
	{
		return Described.Set("enumerators", DescribeEnumerators(Enum));
	}
	const auto* Struct = CastChecked<UStruct>(Type);
	FWebJson Ancestors = FWebJson::Array();
	for (const UStruct* It = Struct->GetSuperStruct(); It; It = It->GetSuperStruct())
	{
		Ancestors.Add(SummarizeType(Details, It).Set("size", It->GetStructureSize()));
	}
	Described.Set("ancestors", Ancestors)
		.Set("size", Struct->GetStructureSize())
		.Set("alignment", Struct->GetMinAlignment())
		.Set("tokenStream", DescribeTokenStream(Struct));
	if (const auto* Class = Cast<UClass>(Struct))
	{
		AddClassMembers(Details, Class, Described);
		return Described;
	}
	// A struct with pure virtual functions has no defaults to show.
	const FCppStructOps* Ops = CastChecked<UScriptStruct>(Struct)->GetCppStructOps();
	const FStructOnScope Defaults(Ops->Construct || Ops->HasZeroConstructor() ? Struct : nullptr);
	return Described.Set("properties", DescribeProperties(Struct, Defaults.GetStructMemory()));
}

void AddTypeRoutes(FInspector& Inspector)
{
	FWebServer& Server = Inspector.Server;
	FDetailsService& Details = Inspector.Details;
	Server.AddRoute(
		"GET /api/classes", [&](const FWebRequest&) { return ListTypes(Details, "classes", UClass::StaticClass()); });
	Server.AddRoute("GET /api/structs",
		[&](const FWebRequest&) { return ListTypes(Details, "structs", UScriptStruct::StaticClass()); });
	Server.AddRoute(
		"GET /api/enums", [&](const FWebRequest&) { return ListTypes(Details, "enums", UEnum::StaticClass()); });
	Server.AddRoute("GET /api/types/{type}",
		[&](const FWebRequest& Request) { return DescribeType(Details, Request.GetParameter("type")); });
}
}
