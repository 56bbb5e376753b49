#include "Converter/JsonImporter.h"

#include "Misc/Suggestion.h"
#include "UObject/ClassByName.h"

namespace ZConstruct::Detail
{
/** Whether null is one of the property's values. For the others it means that the JSON has nothing to say. */
static bool TakesJsonNull(const FProperty& Property)
{
	const EPropertyKind Kind = Property.GetKind();
	return Property.ArrayDim == 1
		&& (Kind == EPropertyKind::Optional || (Kind >= EPropertyKind::Object && Kind < EPropertyKind::Array));
}

FJsonImporter::~FJsonImporter()
{
	for (UObject* Object : Created)
	{
		Object->MarkAsGarbage();
	}
}

bool FJsonImporter::Commit()
{
	for (const FPendingValue& Value : Pending)
	{
		Value.Property->MoveSingleValue(Value.Dest, Value.Spare->Get());
	}
	Created.Reset();
	return true;
}

bool FJsonImporter::FailExpecting(FStringView Wanted, const FJsonValue& Found)
{
	return Failure.Set("expected " + FString(Wanted) + ", but found " + Found.Describe());
}

bool FJsonImporter::Stage(const FProperty& Property, void* Dest, TFunctionRef<bool(void*)> Write)
{
	if (bInSpare)
	{
		return Write(Dest);
	}
	auto Spare = MakeUnique<FScopedPropertyValue>(&Property, 1);
	if (Property.IsCopyable())
	{
		Property.CopySingleValue(Spare->Get(), Dest);
	}
	const TGuardValue<bool> InSpare(bInSpare, true);
	if (!Write(Spare->Get()))
	{
		return false;
	}
	Pending.Add({&Property, Dest, MoveTemp(Spare)});
	return true;
}

bool FJsonImporter::CheckKeys(const FJsonObjectConverter::FAttributes& Attributes, const UStruct& Type)
{
	for (const auto& Attribute : Attributes)
	{
		const FString& Key = Attribute.Key;
		if (Key == "$schema" || Key == JsonClassKey || Key == JsonStructKey
			|| Type.FindPropertyByName(FName(Key, FNAME_Find)))
		{
			continue;
		}
		TArray<FString> Keys;
		for (const FProperty* Member : ListPropertiesBaseFirst(Type))
		{
			Keys.Add(FJsonObjectConverter::StandardizeCase(Member->GetName()));
		}
		const FString Closest = FindClosestName(Key, Keys);
		return Failure.Set(Type.GetName() + " has no property '" + Key + "'"
			+ (Closest.IsEmpty() ? FString() : ". Did you mean '" + Closest + "'?"));
	}
	return true;
}

bool FJsonImporter::ReadMembers(
	const FJsonObjectConverter::FAttributes& Attributes, const UStruct& Type, void* Container)
{
	if (bStrict && !CheckKeys(Attributes, Type))
	{
		return false;
	}
	const TGuardValue<UObject*> InObject(Owner, Type.IsA<UClass>() ? static_cast<UObject*>(Container) : Owner);
	for (FProperty* Member : ListPropertiesBaseFirst(Type))
	{
		if (!Filter.Wants(*Member))
		{
			continue;
		}
		const TSharedPtr<FJsonValue> Json = Attributes.FindRef(Member->GetName());
		if (Json && (!Json->IsNull() || TakesJsonNull(*Member)))
		{
			if (!ReadComplete(Json, *Member, Member->ContainerPtrToValuePtr<void>(Container)))
			{
				return Failure.InMember(*Member);
			}
		}
		// Strict mode does not ask for what the converter would not have written.
		else if (bStrict && FJsonPropertyFilter::ForWriting(Filter.Check, Filter.Skip).Wants(*Member))
		{
			return Failure.Set("the JSON gives no value") || Failure.InMember(*Member);
		}
	}
	return true;
}

bool FJsonImporter::ReadComplete(const TSharedPtr<FJsonValue>& Json, FProperty& Property, void* Value)
{
	return Property.ArrayDim == 1 || !Json ? ReadSingle(Json, Property, Value)
										   : ReadAdjacent(*Json, Property, Value, Property.ArrayDim);
}

bool FJsonImporter::ReadSingle(const TSharedPtr<FJsonValue>& Json, FProperty& Property, void* Value)
{
	if (!Json)
	{
		return Failure.Set("the JSON value is a null pointer");
	}
	if (Callback && Callback->IsBound()
		&& Stage(Property, Value, [&](void* Dest) { return Callback->Execute(Json, &Property, Dest); }))
	{
		return true;
	}
	const TGuardValue<int32> Deeper(Depth, Depth + 1);
	return Depth <= MaxJsonDepth
		? ReadByKind(Json, Property, Value)
		: Failure.Set(FString::Printf("the values are nested more than %d deep", MaxJsonDepth));
}

bool FJsonImporter::ReadByKind(const TSharedPtr<FJsonValue>& Json, FProperty& Property, void* Value)
{
	if (const auto* Struct = CastField<FStructProperty>(&Property); Struct && Json->Type == EJson::Object)
	{
		return ReadStruct(Json, *Struct, Value);
	}
	if (const auto* Array = CastField<FArrayProperty>(&Property); Array && Array->IsFixedSize())
	{
		const FScriptArrayHelper Elements(Array, Value);
		return ReadAdjacent(*Json, *Array->Inner, Elements.GetRawPtr(), Elements.Num());
	}
	if (Property.GetKind() == EPropertyKind::Object && Json->Type == EJson::Object)
	{
		return ReadInstance(*Json->AsObject(), static_cast<FObjectProperty&>(Property), Value);
	}
	return Stage(Property, Value, [&](void* Dest) { return ReadWhole(Json, Property, Dest); });
}

bool FJsonImporter::ReadStruct(const TSharedPtr<FJsonValue>& Json, const FStructProperty& Property, void* Value)
{
	const UScriptStruct& Struct = *Property.Struct;
	const FCppStructOps& Ops = *Struct.GetCppStructOps();
	const FJsonObject& Object = *Json->AsObject();
	if (FStructBox::IsBox(Struct))
	{
		return Stage(Property, Value, [&](void* Dest) { return ReadBox(Object, *static_cast<FStructBox*>(Dest)); });
	}
	if (IsInlineJsonStruct(Struct))
	{
		return Stage(Property, Value,
			[&](void* Dest) { return ReadPropertyText(FJsonSerializer::ToString(Json, false), Property, Dest); });
	}
	if (!Ops.ImportTextItem || !Ops.PostSerialize)
	{
		return ReadMembers(Object.Values, Struct, Value);
	}
	// A struct that tidies what it reads, as text and from archives, must not be handed raw members here alone.
	return Stage(Property, Value,
		[&](void* Dest)
		{
			if (!ReadMembers(Object.Values, Struct, Dest))
			{
				return false;
			}
			FArchive Loading;
			Loading.SetIsLoading(true);
			Ops.PostSerialize(Loading, Dest);
			return true;
		});
}

bool FJsonImporter::ReadBox(const FJsonObject& Json, FStructBox& Box)
{
	const UScriptStruct* Type = Json.Values.IsEmpty() ? nullptr : Box.GetType();
	if (FString Name; Json.TryGetStringField(JsonStructKey, Name))
	{
		Type = FindFirstObject<UScriptStruct>(Name);
		if (!Type || !Type->GetCppStructOps()->Construct || !Type->GetCppStructOps()->HasCopy())
		{
			return Failure.Set(Type ? Name + " cannot be made and copied" : "there is no struct '" + Name + "'");
		}
	}
	if (Type != Box.GetType())
	{
		Box.Reset(Type);
	}
	if (!Type)
	{
		return Json.Values.IsEmpty() || Failure.Set("the name of the struct is missing: give it as _structType");
	}
	const TSharedPtr<FJsonValue> Held = HasMembersInBox(*Type) ? nullptr : Json.TryGetField(JsonBoxedKey);
	return Held ? ReadSingle(Held, *FStructBox::MakeProperty(*Type), Box.GetMemory())
				: ReadMembers(Json.Values, *Type, Box.GetMemory());
}

bool FJsonImporter::ReadWhole(const TSharedPtr<FJsonValue>& Json, FProperty& Property, void* Value)
{
	switch (Property.GetKind())
	{
	case EPropertyKind::Array: return ReadArray(*Json, static_cast<FArrayProperty&>(Property), Value);
	case EPropertyKind::Set: return ReadSet(*Json, static_cast<FSetProperty&>(Property), Value);
	case EPropertyKind::Map: return ReadMap(*Json, static_cast<FMapProperty&>(Property), Value);
	case EPropertyKind::Optional:
	{
		const auto& Optional = static_cast<FOptionalProperty&>(Property);
		FProperty& Inner = *Optional.GetValueProperty();
		Optional.MarkUnset(Value);
		if (Json->IsNull())
		{
			return true;
		}
		void* Held = Optional.MarkSetAndGetInitializedValuePointerToReplace(Value);
		return Inner.IsA<FOptionalProperty>() ? ReadAdjacent(*Json, Inner, Held, 1) : ReadSingle(Json, Inner, Held);
	}
	default: return ReadLeaf(*Json, Property, Value);
	}
}

bool FJsonImporter::ReadAdjacent(const FJsonValue& Json, FProperty& Element, void* Values, int32 Count)
{
	if (Json.Type != EJson::Array)
	{
		return FailExpecting("an array", Json);
	}
	const TArray<TSharedPtr<FJsonValue>>& Elements = Json.AsArray();
	if (Elements.Num() > Count || (bStrict && Elements.Num() < Count))
	{
		return Failure.Set(FString::Printf("the array holds %d elements, but the JSON has %d", Count, Elements.Num()));
	}
	for (int32 Index = 0; Index < Elements.Num(); ++Index)
	{
		if (!ReadSingle(
				Elements[Index], Element, static_cast<uint8*>(Values) + SIZE_T(Index) * Element.GetElementSize()))
		{
			return Failure.InElement(Index);
		}
	}
	return true;
}

bool FJsonImporter::ReadArray(const FJsonValue& Json, const FArrayProperty& Property, void* Value)
{
	FScriptArrayHelper Elements(&Property, Value);
	Elements.EmptyAndAddValues(Json.Type == EJson::Array ? Json.AsArray().Num() : 0);
	return ReadAdjacent(Json, *Property.Inner, Elements.GetRawPtr(), Elements.Num());
}

bool FJsonImporter::ReadSet(const FJsonValue& Json, const FSetProperty& Property, void* Value)
{
	if (Json.Type != EJson::Array)
	{
		return FailExpecting("an array", Json);
	}
	FScriptSetHelper Set(&Property, Value);
	Set.EmptyElements();
	for (int32 Index = 0; Index < Json.AsArray().Num(); ++Index)
	{
		const FScopedPropertyValue Element(Property.ElementProp);
		if (!ReadSingle(Json.AsArray()[Index], *Property.ElementProp, Element.Get()))
		{
			return Failure.InElement(Index);
		}
		Set.FindOrAddEntryByMove(Element.Get());
	}
	return true;
}

bool FJsonImporter::ReadMap(const FJsonValue& Json, const FMapProperty& Property, void* Value)
{
	FScriptMapHelper Map(&Property, Value);
	Map.EmptyValues();
	if (Json.Type == EJson::Object)
	{
		for (const auto& [Key, Field] : Json.AsObject()->Values)
		{
			if (!ReadEntry(MakeShared<FJsonValueString>(Key), Field, Map))
			{
				return Failure.InEntry(Key);
			}
		}
		return true;
	}
	if (Json.Type != EJson::Array)
	{
		return FailExpecting("an object", Json);
	}
	for (const TSharedPtr<FJsonValue>& Pair : Json.AsArray())
	{
		const int32 Index = Map.Num();
		const bool bIsPair = Pair && Pair->Type == EJson::Array && Pair->AsArray().Num() == 2;
		if (!(bIsPair ? ReadEntry(Pair->AsArray()[0], Pair->AsArray()[1], Map) : Failure.Set("expected [key, value]")))
		{
			return Failure.InElement(Index);
		}
	}
	return true;
}

bool FJsonImporter::ReadEntry(
	const TSharedPtr<FJsonValue>& Key, const TSharedPtr<FJsonValue>& Json, FScriptMapHelper& Map)
{
	const FScopedPropertyValue KeyValue(Map.KeyProp);
	const bool bAsText = Map.KeyProp->IsA<FContainerProperty>() && Key && Key->Type == EJson::String;
	if (!(bAsText ? ReadPropertyText(Key->AsString(), *Map.KeyProp, KeyValue.Get())
				  : ReadSingle(Key, *Map.KeyProp, KeyValue.Get())))
	{
		return false;
	}
	if (Map.FindValueFromHash(KeyValue.Get()))
	{
		return Failure.Set("an earlier key means the same");
	}
	return ReadSingle(Json, *Map.ValueProp, Map.FindOrAddEntryByMove(KeyValue.Get()).Value);
}

bool FJsonImporter::ReadInstance(const FJsonObject& Json, const FObjectProperty& Property, void* Value)
{
	if (!Property.PropertyClass)
	{
		return Failure.Set("no module defines " + Property.PropertyClass.GetCPPName());
	}
	// An object that the owner's constructor made may be known to other members too, so it is filled, not replaced.
	UObject* Object = Property.GetObjectPropertyValue(Value);
	const bool bIsPart = Object && Object->GetOuter() == Owner && Object->IsDefaultSubobject();
	FString ClassName = (bIsPart ? Object->GetClass() : Property.PropertyClass.Get())->GetPathName();
	if (const TSharedPtr<FJsonValue> Named = Json.TryGetField(JsonClassKey); Named && !Named->TryGetString(ClassName))
	{
		return FailExpecting("the name of a class in _ClassName", *Named);
	}
	const TResult<UClass*> Class = FindClassByName(ClassName, Property.PropertyClass);
	if (!Class)
	{
		return Failure.Set(Class.GetError());
	}
	if (bIsPart && Object->GetClass() == *Class)
	{
		return ReadMembers(Json.Values, **Class, Object);
	}

	const TResult<UObject*> Made = NewObjectByClassName(Class->GetPathName(), Owner);
	if (!Made)
	{
		return Failure.Set(Made.GetError());
	}
	Created.Add(*Made);
	return Stage(Property, Value,
		[&](void* Dest)
		{
			Property.SetObjectPropertyValue(Dest, *Made);
			return ReadMembers(Json.Values, **Class, *Made);
		});
}
}
