#pragma once

#include "Containers/ContainersFwd.h"
#include "Templates/TypeSpelling.h"
#include "UObject/ContainerOps.h"
#include "UObject/GeneratedTables.h"
#include "UObject/ScriptStruct.h"

// Describes C++ types as constants, so that code in a .cpp can compare them with properties. Nothing here is for users.

class FText;
// clang-format off
template <class T> class TEnumAsByte;
template <class T> class TOptional;
template <class T> class TScriptInterface;
template <class T> class TSubclassOf;
template <class T> struct TFieldPath;
template <class T> struct TObjectPtr;
template <class T> struct TSoftClassPtr;
template <class T> struct TSoftObjectPtr;
template <class T> struct TWeakObjectPtr;
// clang-format on

namespace ZConstruct::Detail
{
/** What tells apart the C++ types of one property kind. */
enum class ECppForm : uint8
{
	Plain,
	Wrapped, // TObjectPtr, TSubclassOf or TEnumAsByte.
	Null, // nullptr
	TextView, // A literal or a view: it can be read, but not written.
	Standard, // A container of the standard library.
	Opaque, // A type that the typed layer cannot match with any property.
};

struct FCppType
{
	EPropertyKind Kind = EPropertyKind::Struct;
	ECppForm Form = ECppForm::Plain;
	EPropertyKind Storage = EPropertyKind::Byte; // An enum's integer.
	EStdContainer StdContainer = EStdContainer::Vector;
	int32 StdSize = 0; // Which gives a std::array's length.
	const char* Spelling = nullptr; // From SpellType. For a pointer, of the class.
	FTypeRef Type = {}; // Null for a class that is only forward-declared.
	const FCppType* Inner[2] = {};
	FStringView (*ReadText)(const void* Value) = nullptr;
};

template <class T>
struct TCppType;

/** The description of T, whatever its references and qualifiers. */
template <class T>
inline constexpr FCppType CppTypeOf = TCppType<std::remove_cvref_t<T>>::Describe();

constexpr EPropertyKind IntegerKind(SIZE_T Size, bool bSigned)
{
	using enum EPropertyKind;
	constexpr EPropertyKind Kinds[2][4] = {{Byte, UInt16, UInt32, UInt64}, {Int8, Int16, Int32, Int64}};
	return Kinds[bSigned][__builtin_ctzll(Size)];
}

template <class T>
constexpr FCppType DescribePointer(EPropertyKind Kind, ECppForm Form = ECppForm::Plain)
{
	using FClass = std::remove_cv_t<T>;
	FCppType Result{.Kind = Kind, .Form = Form, .Spelling = SpellType<FClass>()};
	if constexpr (requires { sizeof(FClass); })
	{
		if constexpr (requires {
						  requires __is_same(typename FClass::ThisClass, FClass);
						  &FClass::StaticClass;
					  })
		{
			Result.Type = &FClass::StaticClass;
		}
		else
		{
			Result = {.Form = ECppForm::Opaque, .Spelling = SpellType<T*>()};
		}
	}
	return Result;
}

template <class T>
inline constexpr bool bIsReflectedStruct = requires { requires __is_same(typename T::Z_Struct, T); };

template <class T>
inline constexpr bool bIsStdString = false;
template <template <class...> class TString>
inline constexpr bool bIsStdString<TString<char, std::char_traits<char>, std::allocator<char>>> =
	CStringLike<TString<char, std::char_traits<char>, std::allocator<char>>>;

/** Standard containers are recognized by name, so that none of their headers is needed. */
constexpr FCppType DescribeByName(const char* Spelling)
{
	using enum EPropertyKind;
	// In the order of EStdContainer.
	constexpr std::string_view Names[] = {"std::vector<", "std::array<", "std::optional<", "std::set<",
		"std::unordered_set<", "std::map<", "std::unordered_map<"};
	constexpr EPropertyKind Kinds[] = {Array, Array, Optional, Set, Set, Map, Map};
	for (SIZE_T Index = 0; Index < sizeof(Kinds); ++Index)
	{
		if (std::string_view(TypeNameIn(Spelling)).starts_with(Names[Index]))
		{
			return {.Kind = Kinds[Index],
				.Form = ECppForm::Standard,
				.StdContainer = EStdContainer(Index),
				.Spelling = Spelling};
		}
	}
	return {.Form = ECppForm::Opaque, .Spelling = Spelling};
}

template <class T>
constexpr FCppType DescribeOther()
{
	constexpr FCppType Named = DescribeByName(SpellType<T>());
	FCppType Result = Named;
	if constexpr (Named.Form == ECppForm::Opaque)
	{
		return Result;
	}
	else if constexpr (!bHasDefaultPolicies<T>)
	{
		Result.Form = ECppForm::Opaque;
	}
	else if constexpr (Named.Kind == EPropertyKind::Map)
	{
		Result.Inner[0] = &CppTypeOf<typename T::key_type>;
		Result.Inner[1] = &CppTypeOf<typename T::mapped_type>;
	}
	else
	{
		Result.Inner[0] = &CppTypeOf<typename T::value_type>;
	}
	Result.StdSize = sizeof(T);
	return Result;
}

template <class T>
struct TCppType
{
	static constexpr FCppType Describe()
	{
		using enum EPropertyKind;
		if constexpr (std::is_integral_v<T> && sizeof(T) <= sizeof(int64))
		{
			return {.Kind = IntegerKind(sizeof(T), std::is_signed_v<T>)};
		}
		else if constexpr (__is_enum(T))
		{
			const EPropertyKind Storage = IntegerKind(sizeof(T), std::is_signed_v<__underlying_type(T)>);
			return {.Kind = Enum, .Storage = Storage, .Spelling = SpellType<T>()};
		}
		else if constexpr (bIsStdString<T>)
		{
			return {.Kind = StdString};
		}
		else if constexpr (CStringLike<T>)
		{
			return {.Kind = String, .Form = ECppForm::TextView, .ReadText = &ReadText};
		}
		else if constexpr (std::is_pointer_v<T> && std::is_class_v<std::remove_pointer_t<T>>)
		{
			return DescribePointer<std::remove_pointer_t<T>>(Object);
		}
		else if constexpr (bIsReflectedStruct<T>)
		{
			return {.Kind = Struct, .Type = &T::StaticStruct};
		}
		else if constexpr (requires { T::Z_DelegateKind; })
		{
			return {.Kind = T::Z_DelegateKind, .Spelling = SpellType<T>()};
		}
		else
		{
			return DescribeOther<T>();
		}
	}

	static FStringView ReadText(const void* Value) { return *static_cast<const T*>(Value); }
};

#define ZC_CPP_TYPE(Type, ...) \
	struct TCppType<Type> \
	{ \
		static constexpr FCppType Describe() \
		{ \
			using enum EPropertyKind; \
			return __VA_ARGS__; \
		} \
	};
#define ZC_INTRINSIC_CPP_TYPE(Name) \
	template <> \
	inline constexpr bool bIsReflectedStruct<Name> = true; \
	template <> \
	ZC_CPP_TYPE(Name, {.Kind = Struct, .Type = &Z_Construct_UScriptStruct_##Name})

template <class TKey, class TValue>
struct TCppType<TMap<TKey, TValue>>
{
	static constexpr FCppType Describe()
	{
		return {.Kind = EPropertyKind::Map, .Inner = {&CppTypeOf<TKey>, &CppTypeOf<TValue>}};
	}
};

// clang-format off
template <> ZC_CPP_TYPE(bool, {.Kind = Bool})
template <> ZC_CPP_TYPE(float, {.Kind = Float})
template <> ZC_CPP_TYPE(double, {.Kind = Double})
template <> ZC_CPP_TYPE(FString, {.Kind = String})
template <> ZC_CPP_TYPE(FName, {.Kind = Name})
template <> ZC_CPP_TYPE(FText, {.Kind = Text})
template <> ZC_CPP_TYPE(std::nullptr_t, {.Kind = Object, .Form = ECppForm::Null})
template <class T> ZC_CPP_TYPE(TEnumAsByte<T>, {.Kind = Enum, .Form = ECppForm::Wrapped, .Spelling = SpellType<T>()})
template <class T> ZC_CPP_TYPE(TObjectPtr<T>, DescribePointer<T>(Object, ECppForm::Wrapped))
template <class T> ZC_CPP_TYPE(TSubclassOf<T>, DescribePointer<T>(Class, ECppForm::Wrapped))
template <class T> ZC_CPP_TYPE(TWeakObjectPtr<T>, DescribePointer<T>(WeakObject))
template <class T> ZC_CPP_TYPE(TSoftObjectPtr<T>, DescribePointer<T>(SoftObject))
template <class T> ZC_CPP_TYPE(TSoftClassPtr<T>, DescribePointer<T>(SoftClass))
template <class T> ZC_CPP_TYPE(TFieldPath<T>, {.Kind = Struct, .Type = &Z_Construct_UScriptStruct_FFieldPath})
template <class T> ZC_CPP_TYPE(TArray<T>, {.Kind = Array, .Inner = {&CppTypeOf<T>}})
template <class T> ZC_CPP_TYPE(TSet<T>, {.Kind = Set, .Inner = {&CppTypeOf<T>}})
template <class T> ZC_CPP_TYPE(TOptional<T>, {.Kind = Optional, .Inner = {&CppTypeOf<T>}})
ZC_INTRINSIC_STRUCTS(ZC_INTRINSIC_CPP_TYPE)
// clang-format on

#undef ZC_INTRINSIC_CPP_TYPE
#undef ZC_CPP_TYPE

	template <class T>
	struct TCppType<TScriptInterface<T>>
{
	static constexpr FCppType Describe()
	{
		if constexpr (requires { sizeof(T); })
		{
			return DescribePointer<typename T::UClassType>(EPropertyKind::Interface);
		}
		else
		{
			return DescribePointer<T>(EPropertyKind::Interface);
		}
	}
};
}
