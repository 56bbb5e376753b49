#pragma once

#include "HAL/ConsoleObjects.h"
#include "Math/UnrealMathUtility.h"
#include "Misc/Result.h"
#include "Misc/ScopeLock.h"
#include "String/ExactNumbers.h"

namespace ZConstruct::Detail
{
/** Whether a variable has been set since the last call. */
bool TakeConsoleChange();

/** What all types of variable share: who may set it, and who is told. */
class FConsoleVariableBase : public IConsoleVariable
{
public:
	using IConsoleVariable::Set;
	void Set(const TCHAR* Value, EConsoleVariableFlags SetBy) final;
	FStatus TrySet(const FString& Value, EConsoleVariableFlags SetBy);
	FString GetDefaultValue() const final { return DefaultText; }

	FString Name;
	FString DefaultText;

private:
	void SetNumber(double Value, EConsoleVariableFlags SetBy) final;

	/** Returns what it expected, or null if it took the value. */
	virtual const TCHAR* Store(const FString& Text) = 0;
};

template <class T>
class TConsoleVariable final : public FConsoleVariableBase, TConsoleVariableData<T>
{
	static constexpr bool bIsText = std::is_same_v<T, FString>;

public:
	TConsoleVariable(const T& Default, T* Location)
		: Own(Default)
		, Value(Location ? *Location : Own)
	{
		DefaultText = GetString();
	}

	T GetValueOnAnyThread() const override
	{
		const FScopeLock Lock(&Guard);
		return Value;
	}

	bool GetBool() const override { return bIsText ? GetString().ToBool() : GetNumber() != 0; }
	int32 GetInt() const override { return FMath::TruncToInt32(GetNumber()); }
	float GetFloat() const override { return static_cast<float>(GetNumber()); }
	FString GetString() const override
	{
		if constexpr (std::is_same_v<T, float>)
		{
			return SpellExactly(GetValueOnAnyThread());
		}
		else
		{
			return LexToString(GetValueOnAnyThread());
		}
	}

	TConsoleVariableData<bool>* AsVariableBool() override { return As<bool>(); }
	TConsoleVariableData<int32>* AsVariableInt() override { return As<int32>(); }
	TConsoleVariableData<float>* AsVariableFloat() override { return As<float>(); }
	TConsoleVariableData<FString>* AsVariableString() override { return As<FString>(); }

private:
	template <class U>
	TConsoleVariableData<U>* As()
	{
		if constexpr (std::is_same_v<T, U>)
		{
			return this;
		}
		return nullptr;
	}

	double GetNumber() const
	{
		if constexpr (bIsText)
		{
			return FCString::Atod(*GetValueOnAnyThread());
		}
		else
		{
			return GetValueOnAnyThread();
		}
	}

	const TCHAR* Store(const FString& Text) override
	{
		T Parsed{};
		if constexpr (bIsText)
		{
			Parsed = Text;
		}
		else if (!LexTryParseString(Parsed, Text))
		{
			// A number that serves as a switch is often given a word.
			bool bSwitch = false;
			if (Text.IsNumeric() || !LexTryParseString(bSwitch, Text))
			{
				return std::is_same_v<T, bool> ? "true or false"
					: std::is_same_v<T, int32> ? "a whole number"
											   : "a number";
			}
			Parsed = bSwitch;
		}
		const FScopeLock Lock(&Guard);
		Value = Parsed;
		return nullptr;
	}

	mutable FCriticalSection Guard;
	T Own;
	T& Value;
};
}
