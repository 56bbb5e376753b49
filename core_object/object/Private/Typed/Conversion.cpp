#include "Typed/Conversion.h"

#include "PropertyKindTable.h"
#include "UObject/UnrealType.h"

#include <cmath>
#include <limits>
#include <string>

namespace ZConstruct::Detail
{
namespace
{
/** Holds every value of every number type exactly. */
using FAnyNumber = long double;
static_assert(std::numeric_limits<FAnyNumber>::digits >= 64);

FAnyNumber LoadNumber(EPropertyKind Kind, const void* Source)
{
	return WithNumberType(Kind,
		[Source](auto Value) -> FAnyNumber
		{
			FMemory::Memcpy(&Value, Source, sizeof(Value));
			return Value;
		});
}

/** Stores nothing, and returns false, if the number is out of range, or must be exact and would not be. */
bool StoreNumber(EPropertyKind Kind, void* Dest, FAnyNumber Number, bool bMayRound)
{
	return WithNumberType(Kind,
		[=]<class T>(T Value)
		{
			using FLimits = std::numeric_limits<T>;
			if (std::isfinite(Number) && (Number < FLimits::lowest() || Number > FLimits::max()))
			{
				return false;
			}
			Value = static_cast<T>(Number);
			if (!bMayRound && Value != Number)
			{
				return false;
			}
			FMemory::Memcpy(Dest, &Value, sizeof(Value));
			return true;
		});
}

bool IsWideningNumber(EPropertyKind To, EPropertyKind From)
{
	const auto DigitsOf = []<class T>(T) { return std::numeric_limits<T>::digits; };
	const auto IsSigned = []<class T>(T) { return std::numeric_limits<T>::is_signed; };
	return WithNumberType(To, DigitsOf) >= WithNumberType(From, DigitsOf)
		&& WithNumberType(To, IsSigned) >= WithNumberType(From, IsSigned);
}

FStatus ConvertNumber(EPropertyKind ToKind, const FValueType& To, void* Dest, FAnyNumber Number, bool bMayRound)
{
	return StoreNumber(ToKind, Dest, Number, bMayRound)
		? FStatus::Ok()
		: FStatus::Errorf("%s cannot hold %.20Lg.", *To.ToString(), Number);
}

FString LoadText(const FValueType& Type, const void* Source)
{
	switch (Type.Kind)
	{
	case EPropertyKind::StdString: return FString(FStringView(*static_cast<const std::string*>(Source)));
	case EPropertyKind::Name: return static_cast<const FName*>(Source)->ToString();
	case EPropertyKind::Text: return static_cast<const FText*>(Source)->ToString();
	default:
		return Type.Form == ECppForm::TextView ? FString(Type.Cpp->ReadText(Source))
											   : *static_cast<const FString*>(Source);
	}
}

void StoreText(EPropertyKind Kind, void* Dest, FString Text)
{
	switch (Kind)
	{
	case EPropertyKind::StdString: *static_cast<std::string*>(Dest) = std::string_view(Text); break;
	case EPropertyKind::Name: *static_cast<FName*>(Dest) = FName(FStringView(Text)); break;
	case EPropertyKind::Text: *static_cast<FText*>(Dest) = FText::FromString(MoveTemp(Text)); break;
	default: *static_cast<FString*>(Dest) = MoveTemp(Text);
	}
}

bool CanPointTo(const FValueType& Type, const UObject* Object)
{
	if (Type.HoldsClasses())
	{
		return Object->IsA<UClass>() && static_cast<const UClass*>(Object)->IsChildOf(Type.Struct);
	}
	const auto* Class = static_cast<const UClass*>(Type.Struct);
	return Type.Kind == EPropertyKind::Interface ? Class && Object->GetClass()->ImplementsInterface(Class)
												 : Object->IsA(Class);
}

FStatus StoreObject(const FValueType& To, void* Dest, UObject* Object)
{
	if (Object && !CanPointTo(To, Object))
	{
		return FStatus::Errorf("%s cannot hold %s, which is a %s.", *To.ToString(), *Object->GetPathName(),
			*CppNameOf(Object->GetClass()));
	}
	switch (To.Kind)
	{
	case EPropertyKind::WeakObject: *static_cast<FWeakObjectPtr*>(Dest) = Object; break;
	case EPropertyKind::SoftObject:
	case EPropertyKind::SoftClass: *static_cast<FSoftObjectPtr*>(Dest) = Object; break;
	case EPropertyKind::Interface:
		*static_cast<FScriptInterface*>(Dest) = {
			Object, Object ? Object->GetInterfaceAddress(static_cast<const UClass*>(To.Struct)) : nullptr};
		break;
	default: *static_cast<TObjectPtr<UObject>*>(Dest) = Object;
	}
	return FStatus::Ok();
}

bool IsSoft(const FValueType& Type)
{
	return Type.Kind == EPropertyKind::SoftObject || Type.Kind == EPropertyKind::SoftClass;
}

/** A C++ pointer to a class that nothing defines may not point to an object at all. */
bool IsKnownPointer(const FValueType& Type)
{
	return Type.IsPointer() && (Type.Struct || Type.Property || Type.Form == ECppForm::Null);
}

FStatus ConvertPointer(const FValueType& To, void* Dest, const FValueType& From, const void* Source)
{
	if (IsSoft(From) && static_cast<const FSoftObjectPtr*>(Source)->IsPending())
	{
		return FStatus::Errorf("%s is not in memory.", *static_cast<const FSoftObjectPtr*>(Source)->ToString());
	}
	return StoreObject(To, Dest, ReadObject(From, Source));
}

void CopyBool(const FValueType& To, void* Dest, const FValueType& From, const void* Source)
{
	const auto* FromProperty = static_cast<const FBoolProperty*>(From.Property);
	const bool bValue = FromProperty ? FromProperty->GetPropertyValue(Source) : *static_cast<const bool*>(Source);
	if (To.Property)
	{
		static_cast<const FBoolProperty*>(To.Property)->SetPropertyValue(Dest, bValue);
	}
	else
	{
		*static_cast<bool*>(Dest) = bValue;
	}
}

FStatus CopyValue(const FValueType& To, void* Dest, const FValueType& From, const void* Source)
{
	const FProperty* Property = To.Property ? To.Property : From.Property;
	if (To.Kind == EPropertyKind::Bool)
	{
		CopyBool(To, Dest, From, Source);
	}
	else if (Property->IsCopyable())
	{
		Property->CopySingleValue(Dest, Source);
	}
	return RequireCopyable(Property);
}

bool AreConvertibleNumbers(const FValueType& To, const FValueType& From)
{
	return To.IsNumber() && From.IsNumber() && (To.IsFloatingPoint() || !From.IsFloatingPoint());
}

FStatus FillOptional(const FOptionalProperty* Optional, void* Dest, const FValueType& From, const void* Source)
{
	const FProperty* Inner = Optional->GetValueProperty();
	const FScopedPropertyValue Value(Inner);
	FStatus Status = ConvertValue(Inner, Value.Get(), From, Source);
	if (Status)
	{
		Inner->MoveSingleValue(Optional->MarkSetAndGetInitializedValuePointerToReplace(Dest), Value.Get());
	}
	return Status;
}

FStatus Import(const FProperty* Property, void* Value, FStringView Text, UObject* Owner, int32 PortFlags)
{
	if (int32 Index = 0; Text.FindChar('\0', Index))
	{
		return FStatus::Errorf("the text has a null character at byte %d.", Index);
	}
	const FString Terminated(Text);
	FStringOutputDevice Errors;
	const TCHAR* End = Property->ImportText_Direct(*Terminated, Value, Owner, PortFlags, &Errors);
	if (End && !FStringView(End).TrimStart().IsEmpty())
	{
		return FStatus::Errorf("unexpected '%s' after the %s.", End, *Property->GetCPPType());
	}
	return End ? FStatus::Ok() : FStatus::Error(static_cast<const FString&>(Errors));
}
}

FStatus ConvertValue(const FValueType& To, void* Dest, const FValueType& From, const void* Source)
{
	if (IsViewableAs(From, To))
	{
		return CopyValue(To, Dest, From, Source);
	}
	if (AreConvertibleNumbers(To, From))
	{
		return ConvertNumber(To.Kind, To, Dest, LoadNumber(From.Kind, Source), From.IsFloatingPoint());
	}
	if (IsSameEnum(To, From))
	{
		return ConvertNumber(To.Storage, To, Dest, LoadNumber(From.Storage, Source), false);
	}
	if (To.IsText() && From.IsText() && To.Form != ECppForm::TextView)
	{
		StoreText(To.Kind, Dest, LoadText(From, Source));
		return FStatus::Ok();
	}
	if (To.IsPointer() && IsKnownPointer(From))
	{
		return ConvertPointer(To, Dest, From, Source);
	}
	if (const auto* Optional = CastField<FOptionalProperty>(To.Property); Optional && From.Kind != To.Kind)
	{
		return FillOptional(Optional, Dest, From, Source);
	}
	if (const auto* Optional = CastField<FOptionalProperty>(From.Property); Optional && From.Kind != To.Kind)
	{
		const void* Value = Optional->GetValuePointerForReadIfSet(Source);
		return Value ? ConvertValue(To, Dest, Optional->GetValueProperty(), Value)
					 : FStatus::Errorf("the %s is not set.", *From.ToString());
	}
	return To.Property ? FStatus::Errorf("expected %s, but got %s.", *To.ToString(), *From.ToString())
					   : FStatus::Errorf("its type is %s, not %s.", *From.ToString(), *To.ToString());
}

bool AlwaysConverts(const FValueType& To, const FValueType& From)
{
	if (IsViewableAs(From, To))
	{
		return (To.Property ? To.Property : From.Property)->IsCopyable();
	}
	if (AreConvertibleNumbers(To, From))
	{
		return IsWideningNumber(To.Kind, From.Kind);
	}
	if (IsSameEnum(To, From))
	{
		return IsWideningNumber(To.Storage, From.Storage);
	}
	if (To.Kind == EPropertyKind::Object && IsKnownPointer(From) && !IsSoft(From))
	{
		const bool bByInstance = From.Struct && From.Kind != EPropertyKind::Interface && !From.HoldsClasses();
		return (bByInstance ? From.Struct : UObject::StaticClass())->IsChildOf(To.Struct);
	}
	return To.IsText() && From.IsText() && To.Form != ECppForm::TextView;
}

UObject* ReadObject(const FValueType& Type, const void* Value)
{
	switch (Type.Kind)
	{
	case EPropertyKind::WeakObject: return static_cast<const FWeakObjectPtr*>(Value)->Get();
	case EPropertyKind::SoftObject:
	case EPropertyKind::SoftClass: return static_cast<const FSoftObjectPtr*>(Value)->Get();
	case EPropertyKind::Interface: return static_cast<const FScriptInterface*>(Value)->GetObject();
	default: return Type.Form == ECppForm::Null ? nullptr : static_cast<const TObjectPtr<UObject>*>(Value)->Get();
	}
}

FStatus RequireCopyable(const FProperty* Property)
{
	return Property->IsCopyable() ? FStatus::Ok() : FStatus::Errorf("%s cannot be copied.", *Property->GetCPPType());
}

FStatus ImportValue(const FProperty* Property, void* Value, FStringView Text, UObject* Owner)
{
	return Import(Property, Value, Text, Owner, PPF_None);
}

FStatus ImportWord(const FProperty* Property, void* Value, FStringView Text, UObject* Owner)
{
	return Import(Property, Value, Text, Owner, Text.StartsWith('"') ? PPF_Delimited : PPF_None);
}

int32 WordLength(FStringView Text, FStringView Stops)
{
	int32 Depth = 0;
	bool bQuoted = false;
	for (int32 Index = 0; Index < Text.Len(); ++Index)
	{
		const TCHAR Char = Text[Index];
		if (bQuoted || Char == '"')
		{
			bQuoted = bQuoted != (Char == '"');
			Index += Char == '\\';
		}
		else if (Depth <= 0 && Stops.Contains(FStringView(&Char, 1)))
		{
			return Index;
		}
		else
		{
			Depth += (Char == '(' || Char == '[') - (Char == ')' || Char == ']');
		}
	}
	return Text.Len();
}
}
