#include "Values/TypePlan.h"

#include "PropertyQueries.h"
#include "UObject/StructBox.h"

namespace ZConstruct::Detail::Saving
{
static_assert(static_cast<int32>(EValueOp::Name) == static_cast<int32>(EPropertyKind::Name));
static_assert(static_cast<int32>(EValueOp::Text) == static_cast<int32>(EPropertyKind::Text));

static EValueOp OpOf(const FProperty* Property)
{
	static const FName InlineJson("InlineJson");
	switch (Property->GetKind())
	{
	case EPropertyKind::Byte: return CastField<FByteProperty>(Property)->Enum ? EValueOp::Enum : EValueOp::Byte;
	case EPropertyKind::String: return Property->HasMetaData(InlineJson) ? EValueOp::InlineJson : EValueOp::String;
	case EPropertyKind::Struct: return EValueOp::Struct;
	case EPropertyKind::Object:
	case EPropertyKind::Class:
	case EPropertyKind::Interface: return EValueOp::Object;
	case EPropertyKind::WeakObject: return EValueOp::WeakObject;
	case EPropertyKind::SoftObject:
	case EPropertyKind::SoftClass: return EValueOp::SoftObject;
	case EPropertyKind::Delegate: return EValueOp::Delegate;
	case EPropertyKind::MulticastDelegate: return EValueOp::MulticastDelegate;
	case EPropertyKind::Array: return EValueOp::Array;
	case EPropertyKind::Set: return EValueOp::Set;
	case EPropertyKind::Map: return EValueOp::Map;
	case EPropertyKind::Optional: return EValueOp::Optional;
	default:
		return Property->GetKind() <= EPropertyKind::Text ? static_cast<EValueOp>(Property->GetKind())
														  : EValueOp::OwnText;
	}
}

static EWireType WireTypeOf(const FValuePlan& Plan)
{
	switch (Plan.Op)
	{
	case EValueOp::Bool: return EWireType::Bool;
	case EValueOp::Int8:
	case EValueOp::Int16:
	case EValueOp::Int32:
	case EValueOp::Int64: return EWireType::Int;
	case EValueOp::Byte: return EWireType::Byte;
	case EValueOp::UInt16:
	case EValueOp::UInt32:
	case EValueOp::UInt64: return EWireType::UInt;
	case EValueOp::Float: return EWireType::Float;
	case EValueOp::Double: return EWireType::Double;
	case EValueOp::Enum:
	case EValueOp::Name: return EWireType::Name;
	case EValueOp::String:
	case EValueOp::StdString:
	case EValueOp::Guid:
	case EValueOp::AssetPath:
	case EValueOp::OwnText: return EWireType::String;
	case EValueOp::Struct: return EWireType::Record;
	case EValueOp::Map: return Plan.Inner->HasTextForm() ? EWireType::Record : EWireType::Array;
	case EValueOp::MulticastDelegate:
	case EValueOp::Array:
	case EValueOp::Set: return EWireType::Array;
	default: return EWireType::Any;
	}
}

const FNumericProperty* FValuePlan::GetNumeric() const
{
	const auto* AsEnum = CastField<FEnumProperty>(Property);
	return AsEnum ? AsEnum->GetUnderlyingProperty() : As<FNumericProperty>();
}

UObject* FValuePlan::GetObject(const void* Value) const
{
	// An interface value starts with its object pointer.
	return Op == EValueOp::WeakObject ? ValueAs<FWeakObjectPtr>(Value).Get() : LoadBytes<UObject*>(Value);
}

const FSoftObjectPath& FValuePlan::GetSoftPath(const void* Value) const
{
	return Op == EValueOp::SoftPath ? ValueAs<FSoftObjectPath>(Value)
									: ValueAs<FSoftObjectPtr>(Value).ToSoftObjectPath();
}

FString GetStructText(const FValuePlan& Plan, const void* Value)
{
	if (Plan.Op != EValueOp::OwnText)
	{
		return Plan.Op == EValueOp::Guid ? ValueAs<FGuid>(Value).ToString()
										 : ValueAs<FTopLevelAssetPath>(Value).ToString();
	}
	FString Text;
	Plan.Property->ExportTextItem_Direct(Text, Value);
	return Text;
}

const void* FStructPlan::GetInitialValue()
{
	if (!InitialValue.IsValid())
	{
		InitialValue.Initialize(Type);
	}
	return InitialValue.GetStructMemory();
}

FValuePlan FTypePlans::MakeValuePlan(const FProperty* Property)
{
	FValuePlan Plan{.Op = OpOf(Property), .Size = Property->ElementSize, .Property = Property};
	if (Plan.Op == EValueOp::Struct)
	{
		PlanStructValue(Plan);
	}
	else if (Plan.Op == EValueOp::Enum)
	{
		Plan.Enum = GetEnumPlan(FindEnumOf(*Property));
	}
	else if (const auto* Container = CastField<FContainerProperty>(Property))
	{
		Plan.Inner = KeepValuePlan(Container->GetFirstInner());
		Plan.MapValue = KeepValuePlan(Container->GetSecondInner());
	}
	Plan.Wire = WireTypeOf(Plan);
	return Plan;
}

const FValuePlan* FTypePlans::KeepValuePlan(const FProperty* Property)
{
	return Property ? Inners.Add_GetRef(MakeUnique<FValuePlan>(MakeValuePlan(Property))).Get() : nullptr;
}

void FTypePlans::PlanStructValue(FValuePlan& Plan)
{
	const UScriptStruct* Struct = Plan.As<FStructProperty>()->Struct;
	const FCppStructOps* Ops = Struct->GetCppStructOps();
	if (Struct == StaticStruct<FGuid>())
	{
		Plan.Op = EValueOp::Guid;
	}
	else if (Struct == StaticStruct<FTopLevelAssetPath>())
	{
		Plan.Op = EValueOp::AssetPath;
	}
	else if (Struct == StaticStruct<FSoftObjectPath>() || Struct == StaticStruct<FSoftClassPath>())
	{
		Plan.Op = EValueOp::SoftPath;
	}
	else if (Struct == StaticStruct<FFieldPath>()
		|| (!Struct->PropertyLink && !Ops->Serialize && Ops->ExportTextItem && Ops->ImportTextItem))
	{
		Plan.Op = EValueOp::OwnText;
	}
	else
	{
		Plan.Struct = &GetPlan(Struct);
	}
}

FEnumPlan* FTypePlans::GetEnumPlan(const UEnum* Enum)
{
	TUniquePtr<FEnumPlan>& Plan = Enums.FindOrAdd(Enum);
	if (!Plan)
	{
		Plan = MakeUnique<FEnumPlan>();
		Plan->Enum = Enum;
		for (int32 Index = 0; Index < Enum->NumEnums(); ++Index)
		{
			const FString& Name = Plan->Names.Add_GetRef(Enum->GetNameStringByIndex(Index));
			Plan->ValuesByName.Add({Name}, Enum->GetValueByIndex(Index));
		}
	}
	return Plan.Get();
}

static bool HasSaveGameProperty(const UStruct* Type)
{
	const FProperty* Property = Type->PropertyLink;
	while (Property && !Property->HasAnyPropertyFlags(CPF_SaveGame))
	{
		Property = Property->PropertyLinkNext;
	}
	return Property != nullptr;
}

FStructPlan& FTypePlans::GetPlan(const UStruct* Type)
{
	if (const TUniquePtr<FStructPlan>* Known = Structs.Find(Type))
	{
		return **Known;
	}
	// It is listed before it is filled in, since a struct may hold an array of itself.
	FStructPlan& Plan = *Structs.Add(Type, MakeUnique<FStructPlan>());
	Plan.Type = Type;
	if (const auto* Struct = Cast<UScriptStruct>(Type))
	{
		Plan.Ops = Struct->GetCppStructOps();
		Plan.bHasSerializer = Plan.Ops->HasSerializer();
		Plan.bIsBox = FStructBox::IsBox(*Struct);
		Plan.bIsAtomic = (Struct->StructFlags & (STRUCT_Atomic | STRUCT_Immutable)) != 0;
	}
	// Whoever marks a struct SaveGame, but none of its members, means all of them.
	AddMembers(Plan, Type, Archive.IsSaveGame() && (!Plan.Ops || HasSaveGameProperty(Type)));
	return Plan;
}

void FTypePlans::AddMembers(FStructPlan& Plan, const UStruct* Type, bool bSaveGameOnly)
{
	if (const UStruct* Parent = Type->GetSuperStruct())
	{
		AddMembers(Plan, Parent, bSaveGameOnly);
	}
	const EPropertyFlags NeverStored = CPF_Transient | CPF_SkipSerialization
		| (Archive.HasAnyPortFlags(PPF_Duplicate) ? CPF_DuplicateTransient | CPF_NonPIEDuplicateTransient : CPF_None);
	const EPropertyFlags NotSaved = CPF_Deprecated | (Archive.IsFilterEditorOnly() ? CPF_EditorOnly : CPF_None);
	for (const FField* Field = Type->ChildProperties; Field; Field = Field->Next)
	{
		const auto* Property = static_cast<const FProperty*>(Field);
		const bool bLoaded = !Property->HasAnyPropertyFlags(NeverStored) && !Archive.ShouldSkipProperty(Property)
			&& (!bSaveGameOnly || Property->HasAnyPropertyFlags(CPF_SaveGame));
		Plan.Members.Add({.Value = bLoaded ? MakeValuePlan(Property) : FValuePlan{.Property = Property},
			.Offset = Property->GetOffset_ForInternal(),
			.ArrayDim = Property->ArrayDim,
			.bSaved = bLoaded && !Property->HasAnyPropertyFlags(NotSaved),
			.bLoaded = bLoaded});
	}
}
}
