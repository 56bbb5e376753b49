#pragma once

// How automation tests compare and print values of any type.

#include "CoreMinimal.h"
#include "Templates/TypeSpelling.h"

#include <utility>

class UScriptStruct;

namespace ZConstruct::Detail
{
/** Text, and where it was written. As a parameter, it tells a function of its caller's place. */
struct FPlacedText
{
	template <class T>
		requires std::is_constructible_v<FString, const T&>
	FPlacedText(const T& InText, const char* File = __builtin_FILE(), int32 Line = __builtin_LINE())
		: Text(InText)
		, Site{File, Line}
	{
	}

	FString Text;
	FCallSite Site;
};

COREUOBJECT_API FString DescribeReal(double Value, bool bIsFloat);
COREUOBJECT_API FString DescribeEnumerator(FStringView TypeName, int64 Value);
COREUOBJECT_API FString DescribeStruct(const UScriptStruct* Struct, const void* Value);

template <class T>
concept CTestText = CStringLike<T> && !std::is_null_pointer_v<T>;

template <class T>
concept CTestSmartPointer = requires(const T& Value) {
	Value.operator->();
	requires std::is_pointer_v<decltype(Value.Get())>;
};

/** A type of your own is shown by its ToString, or by an overload of LexToString. */
template <class T>
FString DescribeValue(const T& Value)
{
	if constexpr (std::is_null_pointer_v<T>)
	{
		return "null";
	}
	else if constexpr (CTestText<T>)
	{
		return "\"" + FString(FStringView(Value)) + "\"";
	}
	else if constexpr (std::is_floating_point_v<T>)
	{
		return DescribeReal(static_cast<double>(Value), std::is_same_v<T, float>);
	}
	else if constexpr (std::is_enum_v<T>)
	{
		return DescribeEnumerator(TypeNameIn(SpellType<T>()), static_cast<int64>(Value));
	}
	else if constexpr (std::is_pointer_v<T>)
	{
		if constexpr (requires { Value->GetPathName(); })
		{
			return Value ? FString(Value->GetPathName()) : FString("null");
		}
		else
		{
			return Value ? FString::Printf("0x%zx", reinterpret_cast<SIZE_T>(Value)) : FString("null");
		}
	}
	else if constexpr (requires { FString(Value.ToString()); })
	{
		return Value.ToString();
	}
	else if constexpr (CTestSmartPointer<T>)
	{
		return DescribeValue(Value.Get());
	}
	else if constexpr (requires { Value.IsSet() ? void(Value.GetValue()) : void(); })
	{
		return Value.IsSet() ? DescribeValue(Value.GetValue()) : FString("unset");
	}
	else if constexpr (requires { requires std::is_enum_v<decltype(Value.GetValue())>; })
	{
		return DescribeValue(Value.GetValue());
	}
	else if constexpr (requires { FString(LexToString(Value)); })
	{
		return LexToString(Value);
	}
	else if constexpr (requires { T::StaticStruct(); })
	{
		return DescribeStruct(T::StaticStruct(), &Value);
	}
	else if constexpr (requires { void(Value.Key), void(Value.Value); })
	{
		return DescribeValue(Value.Key) + ": " + DescribeValue(Value.Value);
	}
	else if constexpr (requires { Value.begin() != Value.end(); })
	{
		FString Text;
		for (const auto& Element : Value)
		{
			Text += (Text.IsEmpty() ? "" : ", ") + DescribeValue(Element);
		}
		return "[" + Text + "]";
	}
	else
	{
		return "a value of " + FString(TypeNameIn(SpellType<T>()));
	}
}

template <class A, class B>
concept CTestNumbers = std::is_arithmetic_v<A> && std::is_arithmetic_v<B>;

/** Whether the two are compared within a tolerance: real numbers, and the math types. */
template <class A, class B>
concept CTestInexact = (CTestNumbers<A, B> && (std::is_floating_point_v<A> || std::is_floating_point_v<B>))
	|| (!CTestText<A> && requires(const A& Actual, const B& Expected) { Actual.Equals(Expected, 1.f); });

template <class A, class B>
bool AreEqualForTest(const A& Actual, const B& Expected, double Tolerance)
{
	if constexpr (CTestText<A> && CTestText<B>)
	{
		return FStringView(Actual).Equals(FStringView(Expected), ESearchCase::IgnoreCase);
	}
	else if constexpr (std::is_same_v<A, FText> && std::is_same_v<B, FText>)
	{
		return Actual.ToString() == Expected.ToString();
	}
	else if constexpr (CTestInexact<A, B> && CTestNumbers<A, B>)
	{
		const auto Left = static_cast<double>(Actual);
		const auto Right = static_cast<double>(Expected);
		return Left == Right || FMath::Abs(Left - Right) <= Tolerance;
	}
	else if constexpr (CTestInexact<A, B>)
	{
		return Actual.Equals(Expected, Tolerance);
	}
	else if constexpr (CTestNumbers<A, B>)
	{
		return std::cmp_equal(+Actual, +Expected);
	}
	else
	{
		return Actual == Expected;
	}
}

template <class A, class B>
bool IsLessForTest(const A& Left, const B& Right, double Tolerance)
{
	if constexpr (std::is_integral_v<A> && std::is_integral_v<B>)
	{
		return std::cmp_less(+Left, +Right);
	}
	else if constexpr (CTestNumbers<A, B>)
	{
		return static_cast<double>(Right) - static_cast<double>(Left) > Tolerance;
	}
	else
	{
		return Left < Right;
	}
}
}
