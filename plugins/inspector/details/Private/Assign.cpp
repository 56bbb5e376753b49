#include "Assign.h"

#include "Choices.h"
#include "UObject/ClassByName.h"

namespace ZConstruct::Details
{
FStatus ImportValue(const FProperty* Property, void* Value, UObject* Owner, const FString& Text, int32 Flags)
{
	FStringOutputDevice Errors;
	if (Property->ImportText_Direct(*Text, Value, Owner, Flags, &Errors))
	{
		return {};
	}
	FString Cause = FString(*Errors).TrimEnd();
	if (FString Place, Rest; Cause.Split("(column 1): ", &Place, &Rest) && Place.TrimEnd() == Property->GetName())
	{
		Cause = Rest;
	}
	return FStatus::Error(Cause);
}

/** Holder is the field whose limits apply: the number itself, or the vector that it is in. */
static FStatus ClampNumber(const FFieldPlace& Holder, const FFieldPlace& Place, FString& OutNote)
{
	const FNumericProperty* Number = GetNumberProperty(Place.Property);
	if (!FMath::IsFinite(ReadNumber(Number, Place.Value)))
	{
		return FStatus::Error("expected a finite number");
	}
	for (const double Side : {-1.0, 1.0})
	{
		FString Text = Holder.GetMetaData(Side < 0 ? "ClampMin" : "ClampMax");
		Text.RemoveFromEnd("f");
		double Limit = 0;
		if (!LexTryParseString(Limit, Text))
		{
			continue;
		}
		Limit = Number->IsInteger() ? (Side < 0 ? FMath::CeilToDouble(Limit) : FMath::FloorToDouble(Limit)) : Limit;
		Limit = Number->IsA<FFloatProperty>() ? static_cast<float>(Limit) : Limit;
		if ((ReadNumber(Number, Place.Value) - Limit) * Side > 0)
		{
			Number->IsInteger() ? Number->SetIntPropertyValue(Place.Value, static_cast<int64>(Limit))
								: Number->SetFloatingPointPropertyValue(Place.Value, Limit);
			OutNote = FString::Printf(
				"Clamped to %s, the %s.", *FormatValue(Number, Place.Value), Side < 0 ? "least" : "most");
		}
	}
	return {};
}

TResult<FString> ClampNumbers(const FFieldPlace& Place)
{
	FString Note;
	FStatus Status = GetNumberProperty(Place.Property) ? ClampNumber(Place, Place, Note) : FStatus::Ok();
	for (const FFieldPlace& Part : IsVectorLike(Place.Property) ? GetParts(Place) : TArray<FFieldPlace>())
	{
		Status = Status ? ClampNumber(Part, Part, Note) : Status;
		Status = Status ? ClampNumber(Place, Part, Note) : Status;
	}
	return Status ? TResult<FString>(Note) : Status;
}

static TResult<UObject*> FindTarget(
	FDetailsService& Service, const FFieldPlace& Place, UObject* Owner, const FString& Text)
{
	if (Text.IsEmpty() || Text == "None")
	{
		return static_cast<UObject*>(nullptr);
	}
	int64 Id = 0;
	UObject* Target = nullptr;
	if (Text.StartsWith("#") && LexTryParseString(Id, Text.RightChop(1)))
	{
		Target = Service.FindById(Id);
		return Target ? TResult<UObject*>(Target) : FStatus::Error("That object is gone.");
	}
	if (ChoosesClass(Place))
	{
		const TResult<UClass*> Class = FindClassByName(Text);
		return Class ? TResult<UObject*>(*Class) : Class.GetStatus();
	}
	const FScopedPropertyValue Pointer(Place.Property, 1);
	const FStatus Status = ImportValue(Place.Property, Pointer.Get(), Owner, Text);
	return Status ? TResult<UObject*>(GetReferenced(Place.Property, Pointer.Get())) : Status;
}

static FStatus AssignReference(FDetailsService& Service, const FFieldPlace& Place, UObject* Owner, const FString& Text)
{
	if (Place.Property->IsA<FSoftObjectProperty>() && Text.StartsWith("/"))
	{
		const FStatus Status = ImportValue(Place.Property, Place.Value, Owner, Text);
		const UObject* Loaded = Status ? GetReferenced(Place.Property, Place.Value) : nullptr;
		return Loaded ? CheckChoice(Place, Owner, Loaded, Service.Rules) : Status;
	}
	const TResult<UObject*> Target = FindTarget(Service, Place, Owner, Text);
	if (FStatus Status = Target ? CheckChoice(Place, Owner, *Target, Service.Rules) : Target.GetStatus(); !Status)
	{
		return Status;
	}
	UObject* Object = *Target && IsInstanced(Place) ? NewObject<UObject>(Owner, CastChecked<UClass>(*Target), NAME_None,
														  Owner->GetMaskedFlags(RF_PropagateToSubObjects))
													: *Target;
	const auto* Interface = CastField<FInterfaceProperty>(Place.Property);
	Interface ? Interface->SetObjectPropertyValue(Place.Value, Object)
			  : CastFieldChecked<FObjectPropertyBase>(Place.Property)->SetObjectPropertyValue(Place.Value, Object);
	return {};
}

static FStatus CheckIsAnOption(const FFieldPlace& Place, UObject* Owner)
{
	const TArray<FFieldOption> Options = ListOptions(Place, Owner);
	const FString Text = FormatValue(Place.Property, Place.Value);
	const bool bIsNothing = !GetEnumOf(Place.Property) && (Text.IsEmpty() || Text == "None");
	if (Options.IsEmpty() || bIsNothing
		|| Options.ContainsByPredicate([&](const auto& It) { return It.Value == Text; }))
	{
		return {};
	}
	return FStatus::Errorf("expected one of %s; found \"%s\"",
		*FString::JoinBy(Options, ", ", [](const FFieldOption& It) { return It.Value; }), *Text);
}

static FStatus AssignUnclamped(FDetailsService& Service, const FFieldPlace& Place, UObject* Owner, const FString& Text)
{
	const FProperty* Property = Place.Property;
	const bool bHasParts = Property->IsA<FContainerProperty>()
		|| (Property->IsA<FStructProperty>() && !IsVectorLike(Property) && !IsTextLike(Property));
	if (Place.bIsStaticArray || (bHasParts && !Place.bIsWhole))
	{
		return FStatus::Error("It has parts. Set each by its own path.");
	}
	if (IsReference(Property))
	{
		return AssignReference(Service, Place, Owner, Text.TrimStartAndEnd());
	}
	if (Property->IsA<FTextProperty>())
	{
		*static_cast<FText*>(Place.Value) = FText::FromString(Text);
		return {};
	}
	if (IsBitmask(Place))
	{
		return ImportValue(Text.IsNumeric() ? GetNumberProperty(Property) : Property, Place.Value, Owner, Text);
	}
	const FStatus Status = ImportValue(Property, Place.Value, Owner, Text);
	return Status ? CheckIsAnOption(Place, Owner) : Status;
}

TResult<FString> AssignText(FDetailsService& Service, const FFieldPlace& Place, UObject* Owner, const FString& Text)
{
	const FStatus Status = FCString::Strlen(*Text) == Text.Len() ? AssignUnclamped(Service, Place, Owner, Text)
																 : FStatus::Error("The text has a null character.");
	return Status ? ClampNumbers(Place) : Status;
}
}
