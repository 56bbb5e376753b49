#include "Converter/JsonExporter.h"

#include "Misc/ScopeExit.h"

namespace ZConstruct::Detail
{
static FString PropertyTextOf(const FProperty& Property, const void* Value)
{
	FString Text;
	Property.ExportTextItem_Direct(Text, Value);
	return Text;
}

static FJsonNumber JsonNumberOf(const FNumericProperty& Property, const void* Value)
{
	if (Property.GetKind() == EPropertyKind::Float)
	{
		return FFloatProperty::GetPropertyValue(Value);
	}
	if (Property.IsFloatingPoint())
	{
		return Property.GetFloatingPointPropertyValue(Value);
	}
	return Property.IsUnsigned() ? FJsonNumber(Property.GetUnsignedIntPropertyValue(Value))
								 : FJsonNumber(Property.GetSignedIntPropertyValue(Value));
}

/** The ISO 8601 form with every tick, for a time that has a fraction of a second, which the usual form would lose. */
static FString SpellFractionalTime(FDateTime Time)
{
	const int64 Fraction = Time.GetTicks() % ETimespan::TicksPerSecond;
	return Fraction <= 0 || Time > FDateTime::MaxValue()
		? FString()
		: Time.ToString("%Y-%m-%dT%H:%M:%S") + FString::Printf(".%07lldZ", Fraction);
}

bool FJsonExporter::WriteMembers(
	const UStruct& Type, const void* Container, FJsonObjectConverter::FAttributes& OutAttributes)
{
	const bool bKeepCase = EnumHasAnyFlags(Flags, EJsonObjectConversionFlags::SkipStandardizeCase);
	OpenObjects.Add(Type.IsA<UClass>() ? Container : nullptr);
	ON_SCOPE_EXIT
	{
		OpenObjects.Pop(EAllowShrinking::No);
	};
	for (FProperty* Member : ListPropertiesBaseFirst(Type))
	{
		if (!Filter.Wants(*Member))
		{
			continue;
		}
		TSharedPtr<FJsonValue> Json = WriteComplete(*Member, Member->ContainerPtrToValuePtr<void>(Container));
		if (!Json)
		{
			return Failure.InMember(*Member);
		}
		const FString Name = Member->GetName();
		OutAttributes.Add(bKeepCase ? Name : FJsonObjectConverter::StandardizeCase(Name), MoveTemp(Json));
	}
	return true;
}

TSharedPtr<FJsonValue> FJsonExporter::WriteComplete(FProperty& Property, const void* Value)
{
	return Property.ArrayDim == 1 ? WriteSingle(Property, Value) : WriteAdjacent(Property, Value, Property.ArrayDim);
}

TSharedPtr<FJsonValue> FJsonExporter::Nest(TFunctionRef<TSharedPtr<FJsonValue>()> Write)
{
	if (Depth >= MaxJsonDepth)
	{
		Failure.Set(FString::Printf("the values are nested more than %d deep", MaxJsonDepth));
		return nullptr;
	}
	const TGuardValue<int32> Deeper(Depth, Depth + 1);
	return Write();
}

TSharedPtr<FJsonValue> FJsonExporter::WriteSingle(FProperty& Property, const void* Value)
{
	if (TSharedPtr<FJsonValue> Custom = Callback && Callback->IsBound() ? Callback->Execute(&Property, Value) : nullptr)
	{
		return Custom;
	}
	switch (Property.GetKind())
	{
	case EPropertyKind::Struct: return WriteStruct(static_cast<FStructProperty&>(Property), Value);
	case EPropertyKind::Array:
	{
		const auto& Array = static_cast<FArrayProperty&>(Property);
		const FScriptArrayHelper Elements(&Array, Value);
		return WriteAdjacent(*Array.Inner, Elements.GetRawPtr(), Elements.Num());
	}
	case EPropertyKind::Set: return Nest([&] { return WriteSet(static_cast<FSetProperty&>(Property), Value); });
	case EPropertyKind::Map: return Nest([&] { return WriteMap(static_cast<FMapProperty&>(Property), Value); });
	case EPropertyKind::Optional: return WriteOptional(static_cast<FOptionalProperty&>(Property), Value);
	default:
		// An object that leads back to one that is being written can only be a path.
		const UObject* Object = IsWrittenInline(Property) ? FObjectProperty::GetPropertyValue(Value).Get() : nullptr;
		return Object && !OpenObjects.Contains(Object) ? WriteObject(*Object->GetClass(), Object)
													   : WriteLeaf(Property, Value);
	}
}

TSharedPtr<FJsonValue> FJsonExporter::WriteLeaf(const FProperty& Property, const void* Value) const
{
	if (const auto* Bool = CastField<FBoolProperty>(&Property))
	{
		return MakeShared<FJsonValueBoolean>(Bool->GetPropertyValue(Value));
	}
	if (const auto* Number = CastField<FNumericProperty>(&Property); Number && !Number->IsEnum())
	{
		return MakeShared<FJsonValueNumber>(JsonNumberOf(*Number, Value));
	}
	if (Property.IsA<FNameProperty>())
	{
		return MakeShared<FJsonValueString>(FNameProperty::GetPropertyValue(Value).ToString());
	}
	if (Property.IsA<FTextProperty>() && !EnumHasAnyFlags(Flags, EJsonObjectConversionFlags::WriteTextAsComplexString))
	{
		return MakeShared<FJsonValueString>(FTextProperty::GetPropertyValue(Value).ToString());
	}
	return MakeShared<FJsonValueString>(PropertyTextOf(Property, Value));
}

TSharedPtr<FJsonValue> FJsonExporter::WriteAdjacent(FProperty& Element, const void* Values, int32 Count)
{
	return Nest(
		[&]() -> TSharedPtr<FJsonValue>
		{
			TArray<TSharedPtr<FJsonValue>> Elements;
			for (int32 Index = 0; Index < Count; ++Index)
			{
				const void* Value = static_cast<const uint8*>(Values) + SIZE_T(Index) * Element.GetElementSize();
				if (!Elements.Add_GetRef(WriteSingle(Element, Value)))
				{
					Failure.InElement(Index);
					return nullptr;
				}
			}
			return MakeShared<FJsonValueArray>(MoveTemp(Elements));
		});
}

TSharedPtr<FJsonValue> FJsonExporter::WriteStruct(const FStructProperty& Property, const void* Value)
{
	const UScriptStruct& Struct = *Property.Struct;
	if (FStructBox::IsBox(Struct))
	{
		return Nest([&] { return WriteBox(*static_cast<const FStructBox*>(Value)); });
	}
	if (IsInlineJsonStruct(Struct))
	{
		const TResult<TSharedPtr<FJsonValue>> Json = FJsonSerializer::Parse(PropertyTextOf(Property, Value));
		Failure.Set(Json.GetError());
		return Json.GetValueOr(nullptr);
	}
	FString Text;
	if (&Struct == StaticStruct<FDateTime>())
	{
		Text = SpellFractionalTime(*static_cast<const FDateTime*>(Value));
	}
	if (IsOneWordStruct(Struct))
	{
		return MakeShared<FJsonValueString>(Text.IsEmpty() ? PropertyTextOf(Property, Value) : Text);
	}
	if (HasOwnTextForm(Struct) && Struct.GetCppStructOps()->ExportTextItem(Text, Value, nullptr, nullptr, 0, nullptr))
	{
		return MakeShared<FJsonValueString>(Text);
	}
	return WriteObject(Struct, Value);
}

TSharedPtr<FJsonValue> FJsonExporter::WriteBox(const FStructBox& Box)
{
	const TSharedRef<FJsonObject> Object = MakeShared<FJsonObject>();
	if (const UScriptStruct* Type = Box.GetType())
	{
		Object->SetStringField(JsonStructKey, Type->GetPathName());
		if (!HasMembersInBox(*Type))
		{
			const TSharedPtr<FJsonValue> Held = WriteSingle(*FStructBox::MakeProperty(*Type), Box.GetMemory());
			if (!Held)
			{
				return nullptr;
			}
			Object->SetField(JsonBoxedKey, Held);
		}
		else if (!WriteMembers(*Type, Box.GetMemory(), Object->Values))
		{
			return nullptr;
		}
	}
	return MakeShared<FJsonValueObject>(Object);
}

TSharedPtr<FJsonValue> FJsonExporter::WriteObject(const UStruct& Type, const void* Container)
{
	return Nest(
		[&]() -> TSharedPtr<FJsonValue>
		{
			const TSharedRef<FJsonObject> Object = MakeShared<FJsonObject>();
			if (Type.IsA<UClass>())
			{
				Object->SetStringField(JsonClassKey, Type.GetPathName());
			}
			if (WriteMembers(Type, Container, Object->Values))
			{
				return MakeShared<FJsonValueObject>(Object);
			}
			return nullptr;
		});
}

TSharedPtr<FJsonValue> FJsonExporter::WriteOptional(const FOptionalProperty& Property, const void* Value)
{
	FProperty& Inner = *Property.GetValueProperty();
	const void* Held = Property.GetValuePointerForReadIfSet(Value);
	if (!Held)
	{
		return MakeShared<FJsonValueNull>();
	}
	// The brackets tell an optional that holds an empty one from one that is empty itself.
	return Inner.IsA<FOptionalProperty>() ? WriteAdjacent(Inner, Held, 1) : WriteSingle(Inner, Held);
}

TSharedPtr<FJsonValue> FJsonExporter::WriteSet(const FSetProperty& Property, const void* Value)
{
	TArray<TSharedPtr<FJsonValue>> Elements;
	const FScriptSetHelper Set(&Property, Value);
	for (auto It = Set.CreateIterator(); It; ++It)
	{
		if (!Elements.Add_GetRef(WriteSingle(*Property.ElementProp, Set.GetElementPtr(It))))
		{
			Failure.InElement(It.GetLogicalIndex());
			return nullptr;
		}
	}
	return MakeShared<FJsonValueArray>(MoveTemp(Elements));
}

TSharedPtr<FJsonValue> FJsonExporter::WriteMap(const FMapProperty& Property, const void* Value)
{
	const TSharedRef<FJsonObject> Object = MakeShared<FJsonObject>();
	TArray<TSharedPtr<FJsonValue>> Pairs;
	const FScriptMapHelper Map(&Property, Value);
	for (auto It = Map.CreateIterator(); It; ++It)
	{
		const TSharedPtr<FJsonValue> Key = WriteSingle(*Property.KeyProp, Map.GetKeyPtr(It));
		FString Name;
		if (!Key || !Key->TryGetString(Name))
		{
			Name = PropertyTextOf(*Property.KeyProp, Map.GetKeyPtr(It));
		}
		const TSharedPtr<FJsonValue> Json = Key ? WriteSingle(*Property.ValueProp, Map.GetValuePtr(It)) : nullptr;
		if (!Json)
		{
			Failure.InEntry(Name);
			return nullptr;
		}
		Object->SetField(Name, Json);
		Pairs.Add(MakeShared<FJsonValueArray>(TArray<TSharedPtr<FJsonValue>>{Key, Json}));
	}
	// An FJsonObject cannot hold keys that differ only in case, as those of a std::map may.
	if (Object->Values.Num() < Pairs.Num())
	{
		return MakeShared<FJsonValueArray>(MoveTemp(Pairs));
	}
	return MakeShared<FJsonValueObject>(Object);
}
}
