#pragma once

#include "Containers/ContainersFwd.h"

#include <type_traits>

// Unreal's spellings of the standard traits, which give ::Value and ::Type. New code can use <type_traits>.

namespace ZConstruct::Detail
{
template <bool bValue>
struct TBoolTrait
{
	static constexpr bool Value = bValue;
};

template <class T>
struct TTypeTrait
{
	using Type = T;
};
}

template <class T>
using TIsPointer = ZConstruct::Detail::TBoolTrait<std::is_pointer_v<T>>;

template <class T>
using TIsArray = ZConstruct::Detail::TBoolTrait<std::is_array_v<T>>;

template <class T>
using TIsClass = ZConstruct::Detail::TBoolTrait<std::is_class_v<T>>;

template <class T>
using TIsEnum = ZConstruct::Detail::TBoolTrait<std::is_enum_v<T>>;

template <class T>
using TIsConst = ZConstruct::Detail::TBoolTrait<std::is_const_v<T>>;

template <class T>
using TIsAbstract = ZConstruct::Detail::TBoolTrait<std::is_abstract_v<T>>;

template <class T>
using TIsArithmetic = ZConstruct::Detail::TBoolTrait<std::is_arithmetic_v<T>>;

template <class T>
using TIsIntegral = ZConstruct::Detail::TBoolTrait<std::is_integral_v<T>>;

template <class T>
using TIsFloatingPoint = ZConstruct::Detail::TBoolTrait<std::is_floating_point_v<T>>;

template <class T>
using TIsSigned = ZConstruct::Detail::TBoolTrait<std::is_signed_v<T>>;

template <class T>
using TIsFunction = ZConstruct::Detail::TBoolTrait<std::is_function_v<T>>;

template <class T>
using TIsPolymorphic = ZConstruct::Detail::TBoolTrait<std::is_polymorphic_v<T>>;

template <class T>
using TIsVoidType = ZConstruct::Detail::TBoolTrait<std::is_void_v<T>>;

template <class T>
using TIsFundamentalType = ZConstruct::Detail::TBoolTrait<std::is_fundamental_v<T>>;

template <class T>
using TIsReferenceType = ZConstruct::Detail::TBoolTrait<std::is_reference_v<T>>;

template <class T>
using TIsLValueReferenceType = ZConstruct::Detail::TBoolTrait<std::is_lvalue_reference_v<T>>;

template <class T>
using TIsRValueReferenceType = ZConstruct::Detail::TBoolTrait<std::is_rvalue_reference_v<T>>;

template <class T>
using TIsMemberPointer = ZConstruct::Detail::TBoolTrait<std::is_member_pointer_v<T>>;

template <class T>
using TIsTrivial = ZConstruct::Detail::TBoolTrait<std::is_trivial_v<T>>;

template <class T>
using TIsTriviallyDestructible = ZConstruct::Detail::TBoolTrait<std::is_trivially_destructible_v<T>>;

template <class T>
using TIsTriviallyCopyConstructible = ZConstruct::Detail::TBoolTrait<std::is_trivially_copy_constructible_v<T>>;

template <class T>
using TIsTriviallyCopyAssignable = ZConstruct::Detail::TBoolTrait<std::is_trivially_copy_assignable_v<T>>;

template <class T>
using TIsEnumClass = ZConstruct::Detail::TBoolTrait<(std::is_enum_v<T> && !std::is_convertible_v<T, int>)>;

template <class T>
using TIsValidVariadicFunctionArg = ZConstruct::Detail::TBoolTrait<(std::is_scalar_v<std::decay_t<T>>)>;

template <class A, class B>
using TIsSame = ZConstruct::Detail::TBoolTrait<std::is_same_v<A, B>>;

/** Value is std::is_base_of_v, with the derived class named first. */
template <class Derived, class Base>
struct TIsDerivedFrom : ZConstruct::Detail::TBoolTrait<std::is_base_of_v<Base, Derived>>
{
	static constexpr bool IsDerived = std::is_base_of_v<Base, Derived>;
};

template <class From, class To>
using TPointerIsConvertibleFromTo = ZConstruct::Detail::TBoolTrait<std::is_convertible_v<From*, To*>>;

template <class T, class Element>
using TIsArrayOrRefOfType = ZConstruct::Detail::TBoolTrait<(std::is_array_v<std::remove_reference_t<T>>
	&& std::is_same_v<std::remove_cv_t<std::remove_extent_t<std::remove_reference_t<T>>>, Element>)>;

template <class T, template <class> class Predicate>
using TIsArrayOrRefOfTypeByPredicate = ZConstruct::Detail::TBoolTrait<(std::is_array_v<std::remove_reference_t<T>>
	&& Predicate<std::remove_cv_t<std::remove_extent_t<std::remove_reference_t<T>>>>::Value)>;

template <class Trait>
using TNot = ZConstruct::Detail::TBoolTrait<(!Trait::Value)>;

template <class T>
using TRemoveReference = ZConstruct::Detail::TTypeTrait<std::remove_reference_t<T>>;

template <class T>
using TRemovePointer = ZConstruct::Detail::TTypeTrait<std::remove_pointer_t<T>>;

template <class T>
using TRemoveConst = ZConstruct::Detail::TTypeTrait<std::remove_const_t<T>>;

template <class T>
using TRemoveCV = ZConstruct::Detail::TTypeTrait<std::remove_cv_t<T>>;

template <class T>
using TRemoveExtent = ZConstruct::Detail::TTypeTrait<std::remove_extent_t<T>>;

template <class T>
using TDecay = ZConstruct::Detail::TTypeTrait<std::decay_t<T>>;

template <class T>
using TIdentity = ZConstruct::Detail::TTypeTrait<std::type_identity_t<T>>;

template <class T>
using TMakeSigned = ZConstruct::Detail::TTypeTrait<std::make_signed_t<T>>;

template <class T>
using TMakeUnsigned = ZConstruct::Detail::TTypeTrait<std::make_unsigned_t<T>>;

template <class From, class To>
using TCopyQualifiersFromTo = ZConstruct::Detail::TTypeTrait<std::conditional_t<std::is_const_v<From>, const To, To>>;

template <class From, class To>
using TCopyQualifiersFromTo_T = typename TCopyQualifiersFromTo<From, To>::Type;

template <class T>
using TIdentity_T = std::type_identity_t<T>;

template <class T>
using TIsCharType = ZConstruct::Detail::TBoolTrait<(std::is_same_v<const T, const char>
	|| std::is_same_v<const T, const wchar_t> || std::is_same_v<const T, const char8_t>
	|| std::is_same_v<const T, const char16_t> || std::is_same_v<const T, const char32_t>)>;

template <class T>
using TIsCharEncodingCompatibleWithTCHAR = ZConstruct::Detail::TBoolTrait<std::is_same_v<const T, const TCHAR>>;

template <class T, class... ArgTypes>
using TIsConstructible = ZConstruct::Detail::TBoolTrait<std::is_constructible_v<T, ArgTypes...>>;

template <class Callable, class... ArgTypes>
using TIsInvocable = ZConstruct::Detail::TBoolTrait<std::is_invocable_v<Callable, ArgTypes...>>;

template <class Callable, class... ArgTypes>
using TInvokeResult_T = std::invoke_result_t<Callable, ArgTypes...>;

/** Carries a constant in a type, as Value. */
template <class T, T Constant>
struct TIntegralConstant
{
	static constexpr T Value = Constant;
};

/** The type of the elements of a container or C array. */
template <class RangeType>
struct TElementType
{
	using Type = std::remove_reference_t<decltype(*std::declval<RangeType&>().begin())>;
};

template <class T, SIZE_T Count>
struct TElementType<T[Count]>
{
	using Type = T;
};

template <class RangeType>
using TElementType_T = typename TElementType<std::remove_reference_t<RangeType>>::Type;

/** True for every enum class, whether or not it is a UENUM. */
template <class T>
struct TIsUEnumClass : TIsEnumClass<T>
{
};

/** Whether it is a C array or has GetData. */
template <class T>
struct TIsContiguousContainer
	: ZConstruct::Detail::TBoolTrait<(std::is_array_v<std::remove_reference_t<T>> || requires(T& Range)
{
	Range.GetData(); })>
{
};

/** The cheaper way to pass a T. */
template <class T>
struct TCallTraits
{
	using ParamType = std::conditional_t<std::is_scalar_v<T>, T, const T&>;
	using ConstPointerType = const std::remove_reference_t<T>*;
};

/** Result is IfTrue or IfFalse, as with std::conditional. */
template <bool bCondition, class IfTrue, class IfFalse>
struct TChooseClass
{
	using Result = std::conditional_t<bCondition, IfTrue, IfFalse>;
};

/** Has Type only if the condition holds, to take an overload out of consideration. Prefer `requires`. */
template <bool bCondition, class T = void>
struct TEnableIf
{
};

template <class T>
struct TEnableIf<true, T>
{
	using Type = T;
};

/** Value is whether every trait's Value is true. Unlike std::conjunction it instantiates them all. */
template <class... Traits>
struct TAnd : ZConstruct::Detail::TBoolTrait<(Traits::Value && ...)>
{
};

/** Value is whether any trait's Value is true. Unlike std::disjunction it instantiates them all. */
template <class... Traits>
struct TOr : ZConstruct::Detail::TBoolTrait<(Traits::Value || ...)>
{
};

/** Value is true for a TArray of any element and allocator. */
template <class T>
struct TIsTArray : ZConstruct::Detail::TBoolTrait<false>
{
};

template <class... Args>
struct TIsTArray<TArray<Args...>> : ZConstruct::Detail::TBoolTrait<true>
{
};

/** Value is true for a TSet of any element. */
template <class T>
struct TIsTSet : ZConstruct::Detail::TBoolTrait<false>
{
};

template <class... Args>
struct TIsTSet<TSet<Args...>> : ZConstruct::Detail::TBoolTrait<true>
{
};

/** Value is true for a TMap of any key and value. */
template <class T>
struct TIsTMap : ZConstruct::Detail::TBoolTrait<false>
{
};

template <class... Args>
struct TIsTMap<TMap<Args...>> : ZConstruct::Detail::TBoolTrait<true>
{
};

/** Specialize it to say that a type may be copied and left undestroyed as plain bytes. */
template <class T>
struct TIsPODType : ZConstruct::Detail::TBoolTrait<std::is_trivial_v<T> && std::is_standard_layout_v<T>>
{
};

/** Specialize it to say that all-zero bytes are a type's default value. */
template <class T>
struct TIsZeroConstructType
	: ZConstruct::Detail::TBoolTrait<std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_pointer_v<T>>
{
};
