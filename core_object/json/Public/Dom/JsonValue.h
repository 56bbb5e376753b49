#pragma once

#include "Serialization/JsonTypes.h"

/**
 * One value of a JSON document. Make one of the subclasses with MakeShared, and read it through this base.
 * Strings, numbers and booleans convert to one another. TryGet leaves its output alone when it fails; As logs an error
 * and gives an empty value.
 */
class JSON_API FJsonValue
{
public:
	virtual ~FJsonValue() = default;

	double AsNumber() const;
	FString AsString() const;
	bool AsBool() const;
	const TArray<TSharedPtr<FJsonValue>>& AsArray() const;
	const TSharedPtr<FJsonObject>& AsObject() const;

	/** Fails if the type cannot hold the number. For an integer type, a fraction is rounded. */
	template <ZConstruct::Detail::CJsonNumber T>
	bool TryGetNumber(T& OutNumber) const
	{
		const TOptional<ZConstruct::Detail::FJsonNumber> Number = GetExactNumber();
		return Number.IsSet() && Number->TryGet(OutNumber);
	}

	virtual bool TryGetString(FString& /*OutString*/) const { return false; }
	virtual bool TryGetBool(bool& /*bOutBool*/) const { return false; }
	virtual bool TryGetArray(const TArray<TSharedPtr<FJsonValue>>*& /*OutArray*/) const { return false; }
	virtual bool TryGetObject(const TSharedPtr<FJsonObject>*& /*OutObject*/) const { return false; }

	/** These two give contents that can be changed. */
	bool TryGetArray(TArray<TSharedPtr<FJsonValue>>*& OutArray);
	bool TryGetObject(TSharedPtr<FJsonObject>*& OutObject);

	bool IsNull() const { return Type == EJson::Null || Type == EJson::None; }

	void AsArgumentType(double& OutValue) const { OutValue = AsNumber(); }
	void AsArgumentType(FString& OutValue) const { OutValue = AsString(); }
	void AsArgumentType(bool& bOutValue) const { bOutValue = AsBool(); }
	void AsArgumentType(TArray<TSharedPtr<FJsonValue>>& OutValue) const { OutValue = AsArray(); }
	void AsArgumentType(TSharedPtr<FJsonObject>& OutValue) const { OutValue = AsObject(); }

	/** Whether this is a number that is written with the very digits it was given. */
	virtual bool PreferStringRepresentation() const { return false; }

	/** The number without any loss, if this is one or converts to one. */
	virtual TOptional<ZConstruct::Detail::FJsonNumber> GetExactNumber() const { return {}; }

	/** For messages: `the string "red"`, `the number 7`, `an array`. */
	FString Describe() const;

	/** A copy that shares nothing with Source. */
	static TSharedPtr<FJsonValue> Duplicate(const TSharedPtr<const FJsonValue>& Source);

	/** Compares deeply. The order of an object's fields does not count; the case of a string does. */
	static bool CompareEqual(const FJsonValue& Left, const FJsonValue& Right);
	friend bool operator==(const FJsonValue& Left, const FJsonValue& Right) { return CompareEqual(Left, Right); }

	EJson Type;

protected:
	explicit FJsonValue(EJson InType)
		: Type(InType)
	{
	}
};

/** Text, for an array or FJsonObject::SetField: `MakeShared<FJsonValueString>("Ada")`. */
class JSON_API FJsonValueString : public FJsonValue
{
public:
	FJsonValueString(FString InValue);

	bool TryGetString(FString& OutString) const override;
	bool TryGetBool(bool& bOutBool) const override;
	TOptional<ZConstruct::Detail::FJsonNumber> GetExactNumber() const override;
	bool IsEmpty() const { return Value.IsEmpty(); }

protected:
	FString Value;
};

/** A JSON number. A 64-bit integer stays exact. NaN and the infinities are written as strings. */
class JSON_API FJsonValueNumber : public FJsonValue
{
public:
	FJsonValueNumber(ZConstruct::Detail::FJsonNumber InValue);

	bool TryGetString(FString& OutString) const override;
	bool TryGetBool(bool& bOutBool) const override;
	TOptional<ZConstruct::Detail::FJsonNumber> GetExactNumber() const override { return Value; }

protected:
	ZConstruct::Detail::FJsonNumber Value;
};

/** A JSON number that keeps its digits. Text that is no JSON number is written as a string. */
class JSON_API FJsonValueNumberString : public FJsonValueString
{
public:
	FJsonValueNumberString(FString InValue);

	bool PreferStringRepresentation() const override { return true; }
};

/** True or false: `MakeShared<FJsonValueBoolean>(true)`. Read it with AsBool. */
class JSON_API FJsonValueBoolean : public FJsonValue
{
public:
	FJsonValueBoolean(bool bInValue);

	bool TryGetString(FString& OutString) const override;
	bool TryGetBool(bool& bOutBool) const override;
	TOptional<ZConstruct::Detail::FJsonNumber> GetExactNumber() const override;

protected:
	bool bValue;
};

/** Values in order, made from a TArray of shared pointers to them. Read it with AsArray. */
class JSON_API FJsonValueArray : public FJsonValue
{
public:
	FJsonValueArray(TArray<TSharedPtr<FJsonValue>> InValue);

	using FJsonValue::TryGetArray;
	bool TryGetArray(const TArray<TSharedPtr<FJsonValue>>*& OutArray) const override;

protected:
	TArray<TSharedPtr<FJsonValue>> Value;
};

/** A JSON object as a value. Given no object, it is null. */
class JSON_API FJsonValueObject : public FJsonValue
{
public:
	FJsonValueObject(TSharedPtr<FJsonObject> InValue);

	using FJsonValue::TryGetObject;
	bool TryGetObject(const TSharedPtr<FJsonObject>*& OutObject) const override;

protected:
	TSharedPtr<FJsonObject> Value;
};

/** A value that is there and null, unlike a missing field: `MakeShared<FJsonValueNull>()`. */
class JSON_API FJsonValueNull : public FJsonValue
{
public:
	FJsonValueNull();
};
