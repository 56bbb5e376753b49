#pragma once

#include "Containers/ArrayView.h"
#include "Internationalization/Text.h"
#include "Logging/LogMacros.h"

namespace UE
{
/** A value of a log record: a number, a string, a text, an enum, or anything with LexToString or ToString. */
struct FLogField
{
	template <typename ValueType>
	FLogField(FStringView InName, const ValueType& InValue)
		: Name(InName)
		, bIsString(!std::is_arithmetic_v<ValueType> && !std::is_enum_v<ValueType>)
	{
		if constexpr (ZConstruct::Detail::CStringLike<ValueType>)
		{
			Value = FStringView(InValue);
		}
		else if constexpr (std::is_floating_point_v<ValueType>)
		{
			Value = FString::Printf("%.*g", sizeof(ValueType) == sizeof(float) ? 7 : 15, static_cast<double>(InValue));
		}
		else if constexpr (std::is_enum_v<ValueType>)
		{
			Value = FString::FromInt(static_cast<int64>(InValue));
		}
		else if constexpr (requires { InValue.ToString(); })
		{
			Value = InValue.ToString();
		}
		else
		{
			Value = LexToString(InValue);
		}
	}

	FString Name;
	FString Value;

	/** False for a number or a bool, which JSON would not quote. */
	bool bIsString;
};

/** A message with its fields apart, as FOutputDevice::SerializeRecord gets it. */
class CORE_API FLogRecord
{
public:
	/** Fields with no name take those of the format, in order of first appearance. */
	FLogRecord(FName InCategory, ELogVerbosity::Type InVerbosity, const ANSICHAR* InFile, int32 InLine,
		FStringView InFormat, TArray<FLogField> InFields);

	[[nodiscard]] const FName& GetCategory() const { return Category; }
	[[nodiscard]] ELogVerbosity::Type GetVerbosity() const { return Verbosity; }
	[[nodiscard]] const ANSICHAR* GetFile() const { return File; }
	[[nodiscard]] int32 GetLine() const { return Line; }
	[[nodiscard]] const TCHAR* GetFormat() const { return *Format; }
	[[nodiscard]] const TArray<FLogField>& GetFields() const { return Fields; }

	/** A placeholder with no field stays as it is. {{ and }} are plain braces. */
	[[nodiscard]] FString FormatMessage() const;

	template <typename BuilderType>
	void FormatMessageTo(BuilderType& Out) const
	{
		Out.Append(FormatMessage());
	}

private:
	FName Category;
	ELogVerbosity::Type Verbosity;
	const ANSICHAR* File;
	int32 Line;
	FString Format;
	TArray<FLogField> Fields;
};
}

namespace ZConstruct::Detail
{
CORE_API void LogRecord(const UE::FLogRecord& Record);
}

// An argument is named if it is a pair in parentheses. ZC_LOG_RESCAN lets the list recur, up to 40 arguments.
#define ZC_LOG_NAMED(Pair) ::UE::FLogField Pair
#define ZC_LOG_POSITIONAL(Value) ::UE::FLogField({}, Value)
#define ZC_LOG_PROBE(First, ...) __VA_OPT__(~, ZC_LOG_NAMED, )
#define ZC_LOG_SECOND(First, Second, ...) Second
#define ZC_LOG_CHOOSE(...) ZC_LOG_SECOND(__VA_ARGS__)
#define ZC_LOG_NOTHING ()
#define ZC_LOG_AGAIN() ZC_LOG_FIELDS
#define ZC_LOG_FIELDS(First, ...) \
	ZC_LOG_CHOOSE(ZC_LOG_PROBE First, ZC_LOG_POSITIONAL, ~)(First) \
		__VA_OPT__(, ZC_LOG_AGAIN ZC_LOG_NOTHING(__VA_ARGS__))
#define ZC_LOG_SCAN(...) __VA_ARGS__
#define ZC_LOG_SCAN3(...) ZC_LOG_SCAN(ZC_LOG_SCAN(ZC_LOG_SCAN(__VA_ARGS__)))
#define ZC_LOG_SCAN9(...) ZC_LOG_SCAN3(ZC_LOG_SCAN3(ZC_LOG_SCAN3(__VA_ARGS__)))
#define ZC_LOG_RESCAN(...) ZC_LOG_SCAN9(ZC_LOG_SCAN9(ZC_LOG_SCAN9(__VA_ARGS__)))

/** As UE_LOGFMT, if a condition holds. */
#define UE_CLOGFMT(Condition, Category, Verbosity, Format, ...) \
	do \
	{ \
		if ((ELogVerbosity::Verbosity == ELogVerbosity::Fatal || UE_LOG_ACTIVE(Category, Verbosity)) && (Condition)) \
		{ \
			::ZConstruct::Detail::LogRecord({(Category).GetCategoryName(), ELogVerbosity::Verbosity, __FILE__, \
				__LINE__, Format, {__VA_OPT__(ZC_LOG_RESCAN(ZC_LOG_FIELDS(__VA_ARGS__)))}}); \
		} \
	} while (false)

/**
 * Logs a message whose values go by position, or by name:
 *   UE_LOGFMT(LogTemp, Display, "{Who} has {Count}", Name, 3);
 *   UE_LOGFMT(LogTemp, Display, "{Who} has {Count}", ("Count", 3), ("Who", Name));
 */
#define UE_LOGFMT(Category, Verbosity, ...) UE_CLOGFMT(true, Category, Verbosity, __VA_ARGS__)

/** With a format that is translated. */
#define UE_LOGFMT_NSLOC(Category, Verbosity, Namespace, Key, Format, ...) \
	UE_LOGFMT(Category, Verbosity, NSLOCTEXT(Namespace, Key, Format).ToString() __VA_OPT__(, ) __VA_ARGS__)
#define UE_LOGFMT_LOC(Category, Verbosity, ...) UE_LOGFMT_NSLOC(Category, Verbosity, LOCTEXT_NAMESPACE, __VA_ARGS__)
