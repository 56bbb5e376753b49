#include "Describer.h"

#include "Choices.h"
#include "UObject/UObjectHash.h"

namespace ZConstruct::Details
{
static constexpr int32 ElementsPerPage = 100;
static constexpr int32 MaxFieldsOpenedUnasked = 2000;
static constexpr int32 MaxFieldDepth = 24;
static constexpr int32 MaxInners = 24;

FDescriber::FDescriber(FDetailsService& InService, const FString& Open)
	: Service(InService)
{
	TArray<FString> Keys;
	Open.ParseIntoArray(Keys, ",");
	for (const FString& Entry : Keys)
	{
		FString Key = Entry;
		FString First;
		Entry.Split("@", &Key, &First);
		FirstElements.Add(Key, FMath::Max(0, FCString::Atoi(*First)));
	}
}

static const TCHAR* NameKind(const FFieldPlace& Place)
{
	const FProperty* Property = Place.Property;
	if (Place.bIsStaticArray)
	{
		return "array";
	}
	if (IsReference(Property))
	{
		return IsInstanced(Place) ? "instanced" : (ChoosesClass(Place) ? "class" : "object");
	}
	if (const FNumericProperty* Number = GetNumberProperty(Property))
	{
		return IsBitmask(Place) ? "flags"
								: (GetEnumOf(Property) ? "enum" : (Number->IsInteger() ? "integer" : "float"));
	}
	switch (Property->GetKind())
	{
	case EPropertyKind::Bool: return "bool";
	case EPropertyKind::Struct:
		return IsVectorLike(Property) && !Place.bIsWhole
			? "vector"
			: (Place.bIsWhole || IsTextLike(Property) ? "string" : "struct");
	case EPropertyKind::Array: return Place.bIsWhole ? "string" : "array";
	case EPropertyKind::Set: return Place.bIsWhole ? "string" : "set";
	case EPropertyKind::Map: return Place.bIsWhole ? "string" : "map";
	case EPropertyKind::Optional: return Place.bIsWhole ? "string" : "optional";
	default: return "string";
	}
}

static void SetUnlessEmpty(FWebJson& Field, const TCHAR* Name, const FString& Text)
{
	if (!Text.IsEmpty())
	{
		Field.Set(Name, Text);
	}
}

static void AddHints(FWebJson& Field, const FFieldPlace& Place)
{
	SetUnlessEmpty(Field, "tooltip", Place.Index == INDEX_NONE ? GetDocs(*Place.Property) : FString());
	SetUnlessEmpty(Field, "readOnly", Place.Lock);
	SetUnlessEmpty(Field, "warning", Place.Warning);
	if (GetNumberProperty(Place.Property))
	{
		const auto Either = [&](FName First, FName Second)
		{ return Place.GetMetaData(Place.GetMetaData(First).IsEmpty() ? Second : First); };
		SetUnlessEmpty(Field, "min", Either("UIMin", "ClampMin"));
		SetUnlessEmpty(Field, "max", Either("UIMax", "ClampMax"));
		SetUnlessEmpty(Field, "units", Either("Units", "ForceUnits"));
	}
	if (Place.GetDeclaration()->HasMetaData("MultiLine"))
	{
		Field.Set("multiLine", true);
	}
	if (Place.Default && Place.Lock.IsEmpty()
		&& !Place.Property->IdenticalValues(
			Place.Value, Place.Default, Place.bIsStaticArray ? Place.Property->ArrayDim : 1, PPF_DeepComparison))
	{
		Field.Set("modified", true);
	}
}

void FDescriber::AddReference(FWebJson& Field, UObject* Object, const FFieldPlace& Place, bool bOpen)
{
	UObject* Target = GetValid(GetReferenced(Place.Property, Place.Value));
	const bool bIsSoft = Place.Property->IsA<FSoftObjectProperty>();
	Field.Set("value",
		Target || bIsSoft ? (bIsSoft ? FormatValue(Place.Property, Place.Value) : Target->GetPathName()) : "None");
	Field.Set("target", Service.Summarize(Target));
	Field.Set("clearable", !Place.GetDeclaration()->HasAnyPropertyFlags(CPF_NoClear));
	const bool bIsOwned = Target && Target->IsIn(Object)
		&& (IsInstanced(Place) || Place.Property->HasAnyPropertyFlags(CPF_InstancedReference));
	Field.Set("expandable", bIsOwned);
	if (bIsOwned && bOpen)
	{
		Field.Set("parts", DescribeMembers(Target));
	}
}

void FDescriber::AddParts(FWebJson& Field, UObject* Object, const FFieldPlace& Place, int32 First)
{
	First = First < CountElements(Place) ? First : 0;
	FWebJson Parts = FWebJson::Array();
	for (const FFieldPlace& Part : GetParts(Place, First, ElementsPerPage))
	{
		const bool bIsUnmarked =
			Part.Index == INDEX_NONE && !Part.Property->HasAnyPropertyFlags(CPF_Edit) && Part.Lock != Place.Lock;
		if (!Part.bHidden && (Service.Rules.bShowAllProperties || !bIsUnmarked))
		{
			FWebJson Described = DescribeField(Object, Part);
			if (Place.Property->IsA<FMapProperty>() && !Place.bIsStaticArray)
			{
				Described.Set("key", DescribeField(Object, GetKeyOfMap(Place, Part.Index)));
			}
			Parts.Add(Described);
		}
	}
	Field.Set("first", First).Set("parts", Parts);
}

void FDescriber::AddValue(FWebJson& Field, UObject* Object, const FFieldPlace& Place, bool bOpen)
{
	if (IsReference(Place.Property))
	{
		AddReference(Field, Object, Place, bOpen);
		return;
	}
	Field.Set("value",
		IsBitmask(Place) ? LexToString(GetNumberProperty(Place.Property)->GetSignedIntPropertyValue(Place.Value))
						 : FormatValue(Place.Property, Place.Value));
	if (const TArray<FFieldOption> Options = ListOptions(Place, Object); !Options.IsEmpty())
	{
		FWebJson List = FWebJson::Array();
		for (const FFieldOption& It : Options)
		{
			List.Add(FWebJson::Object({{"value", It.Value}, {"label", It.Label}, {"tooltip", It.Tooltip}}));
		}
		Field.Set("options", List);
	}
}

FWebJson FDescriber::DescribeField(UObject* Object, const FFieldPlace& Place)
{
	const TGuardValue<int32> Deeper(Depth, Depth + 1);
	const int64 Id = Service.GetId(Object);
	const FString Kind = NameKind(Place);
	FWebJson Field = FWebJson::Object({{"object", Id}, {"path", Place.Path}, {"label", Place.Label}, {"kind", Kind},
		{"type", Place.bIsStaticArray ? SpellType(Place.Property) : Place.Property->GetCPPType()}});
	AddHints(Field, Place);
	++NumFields;

	const int32* First = FirstElements.Find(LexToString(Id) + ":" + Place.Path);
	const bool bOpen =
		Depth < MaxFieldDepth && (First || (FirstElements.Contains("*") && NumFields < MaxFieldsOpenedUnasked));
	const int32 Count = Place.bIsWhole ? INDEX_NONE : CountElements(Place);
	if (Count == INDEX_NONE && Kind != "struct" && Kind != "vector")
	{
		AddValue(Field, Object, Place, bOpen);
		return Field;
	}
	if (Count == INDEX_NONE)
	{
		Field.Set("value", SummarizeValue(Place.Property, Place.Value));
	}
	else
	{
		Field.Set("count", Count).Set("resizable", IsResizable(Place));
	}
	Field.Set("expandable", Kind != "vector" && Count != 0);
	if (bOpen || Kind == "vector")
	{
		AddParts(Field, Object, Place, First ? *First : 0);
	}
	return Field;
}

static bool IsExposed(const UObject* Object, const FProperty* Property)
{
	return Property->HasAnyPropertyFlags(CPF_Edit)
		&& !Property->HasAnyPropertyFlags(Object->IsTemplate() ? CPF_DisableEditOnTemplate : CPF_DisableEditOnInstance);
}

void FDescriber::AddMember(FWebJson& Fields, UObject* Object, const FProperty* Property, const FString& Label)
{
	const TUniquePtr<FMemberCopy> Copy = Property->HasGetter() ? MakeUnique<FMemberCopy>(Object, Property) : nullptr;
	FFieldPlace Place = MakeMemberPlace(
		Object, Property, Copy ? Copy->GetValue() : Property->ContainerPtrToValuePtr<void>(Object), Service.Rules);
	if (Place.bHidden)
	{
		return;
	}
	Place.Label = Label.IsEmpty() ? Place.Label : Label;
	const FString& Category = Property->GetMetaData("Category");
	FWebJson Field = DescribeField(Object, Place);
	Field.Set("category", Category.IsEmpty() ? Property->GetOwnerClass()->GetDisplayNameText().ToString() : Category);
	Field.Set("advanced", Property->HasAnyPropertyFlags(CPF_AdvancedDisplay));
	Fields.Add(Field.Set("exposed", IsExposed(Object, Property)));
}

static bool IsCategoryHidden(const UClass* Class, const FString& Category)
{
	const auto Lists = [&](FName Key)
	{ return (" " + Class->GetMetaData(Key).Replace(",", " ") + " ").Contains(" " + Category.Replace(" ", "") + " "); };
	for (; Class && !Category.IsEmpty() && !Lists("ShowCategories"); Class = Class->GetSuperClass())
	{
		if (Lists("HideCategories"))
		{
			return true;
		}
	}
	return false;
}

FWebJson FDescriber::DescribeMembers(UObject* Object)
{
	FWebJson Fields = FWebJson::Array();
	const FDetailsRules& Rules = Service.Rules;
	for (const FFeaturedProperty& It : Rules.GetFeatured ? Rules.GetFeatured(Object) : TArray<FFeaturedProperty>())
	{
		AddMember(Fields, It.Object, FindFieldChecked(It.Object->GetClass(), It.Name), It.Label);
	}
	for (const FProperty* Property : TFieldRange<FProperty>(Object->GetClass()))
	{
		if ((Rules.bShowAllProperties || IsExposed(Object, Property))
			&& !IsCategoryHidden(Object->GetClass(), Property->GetMetaData("Category")))
		{
			AddMember(Fields, Object, Property);
		}
	}
	return Fields;
}

FWebJson FDescriber::DescribeObject(UObject* Object)
{
	FWebJson Described = Service.Summarize(Object);
	Described.Set("path", Object->GetPathName()).Set("fields", DescribeMembers(Object));
	if (Service.Rules.bShowAllProperties)
	{
		TArray<UObject*> Inners;
		GetObjectsWithOuter(Object, Inners, false);
		FWebJson Listed = FWebJson::Array();
		for (int32 Index = 0; Index < FMath::Min(Inners.Num(), MaxInners); ++Index)
		{
			Listed.Add(Service.Summarize(Inners[Index]));
		}
		Described.Set("outer", Service.Summarize(Object->GetOuter()))
			.Set("inners", Listed)
			.Set("innerCount", Inners.Num());
	}
	return Described;
}
}
