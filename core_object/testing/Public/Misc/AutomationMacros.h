#pragma once

#include "Misc/AutomationFramework.h"
#include "Misc/AutomationLatentCommands.h"
#include "Misc/AutomationSpec.h"

// Tests

#define ZC_AUTOMATION_CLASS(Class, Base, PrettyName, Flags, bComplex, File, Line) \
	class Class : public Base \
	{ \
	public: \
		Class(const FString& InName) \
			: Base(InName, bComplex) \
		{ \
		} \
		using FAutomationTestBase::GetTestSourceFileLine; \
		using FAutomationTestBase::GetTestSourceFileName; \
		EAutomationTestFlags GetTestFlags() const override \
		{ \
			return static_cast<EAutomationTestFlags>(Flags); \
		} \
		FString GetTestSourceFileName() const override \
		{ \
			return File; \
		} \
		int32 GetTestSourceFileLine() const override \
		{ \
			return Line; \
		} \
\
	protected: \
		FString GetBeautifiedTestName() const override \
		{ \
			return PrettyName; \
		}

#define ZC_AUTOMATION_INSTANCE(Class) \
	namespace \
	{ \
	Class Class##AutomationTestInstance(TEXT(#Class)); \
	}

// clang-format off
/** These two declare the class, and leave making its one instance to you. */
#define IMPLEMENT_SIMPLE_AUTOMATION_TEST_PRIVATE(Class, Base, PrettyName, Flags, File, Line) \
	ZC_AUTOMATION_CLASS(Class, Base, PrettyName, Flags, false, File, Line) \
		void GetTests(TArray<FString>& OutBeautifiedNames, TArray<FString>& OutTestCommands) const override \
		{ \
			OutBeautifiedNames.AddDefaulted(); \
			OutTestCommands.AddDefaulted(); \
		} \
		bool RunTest(const FString& Parameters) override; \
	};

#define IMPLEMENT_COMPLEX_AUTOMATION_TEST_PRIVATE(Class, Base, PrettyName, Flags, File, Line) \
	ZC_AUTOMATION_CLASS(Class, Base, PrettyName, Flags, true, File, Line) \
		void GetTests(TArray<FString>& OutBeautifiedNames, TArray<FString>& OutTestCommands) const override; \
		bool RunTest(const FString& Parameters) override; \
	};

/** Declares a spec, with members of your own between the two. Then define `void Class::Define()`. */
#define BEGIN_DEFINE_SPEC(Class, PrettyName, Flags) \
	ZC_AUTOMATION_CLASS(Class, FAutomationSpecBase, PrettyName, Flags, false, __FILE__, __LINE__) \
		void Define() override;

#define END_DEFINE_SPEC(Class) \
	}; \
	ZC_AUTOMATION_INSTANCE(Class)
// clang-format on

#define DEFINE_SPEC(Class, PrettyName, Flags) BEGIN_DEFINE_SPEC(Class, PrettyName, Flags) END_DEFINE_SPEC(Class)

/** Declares a test with one case. Then define `bool Class::RunTest(const FString& Parameters)`. */
#define IMPLEMENT_SIMPLE_AUTOMATION_TEST(Class, PrettyName, Flags) \
	IMPLEMENT_CUSTOM_SIMPLE_AUTOMATION_TEST(Class, FAutomationTestBase, PrettyName, Flags)

/** Declares a test with many cases. Then define its GetTests and RunTest. */
#define IMPLEMENT_COMPLEX_AUTOMATION_TEST(Class, PrettyName, Flags) \
	IMPLEMENT_CUSTOM_COMPLEX_AUTOMATION_TEST(Class, FAutomationTestBase, PrettyName, Flags)

/** The same two, with a base class of your own, whose constructor is like FAutomationTestBase's. */
#define IMPLEMENT_CUSTOM_SIMPLE_AUTOMATION_TEST(Class, Base, PrettyName, Flags) \
	IMPLEMENT_SIMPLE_AUTOMATION_TEST_PRIVATE(Class, Base, PrettyName, Flags, __FILE__, __LINE__) \
	ZC_AUTOMATION_INSTANCE(Class)
#define IMPLEMENT_CUSTOM_COMPLEX_AUTOMATION_TEST(Class, Base, PrettyName, Flags) \
	IMPLEMENT_COMPLEX_AUTOMATION_TEST_PRIVATE(Class, Base, PrettyName, Flags, __FILE__, __LINE__) \
	ZC_AUTOMATION_INSTANCE(Class)

// Latent commands. Each DEFINE declares a class with those members. Then define `bool Name::Update()`.

#define ADD_LATENT_AUTOMATION_COMMAND(...) \
	FAutomationTestFramework::Get().EnqueueLatentCommand(TSharedPtr<IAutomationLatentCommand>(new __VA_ARGS__));

#define ZC_LATENT_COMMAND(Api, Name, Members, ...) \
	class Api Name : public IAutomationLatentCommand \
	{ \
	public: \
		Name __VA_ARGS__ {} \
		bool Update() override; \
\
	private: \
		Members \
	}

#define DEFINE_EXPORTED_LATENT_AUTOMATION_COMMAND(Api, Name) ZC_LATENT_COMMAND(Api, Name, , ())
#define DEFINE_EXPORTED_LATENT_AUTOMATION_COMMAND_ONE_PARAMETER(Api, Name, T1, N1) \
	ZC_LATENT_COMMAND(Api, Name, T1 N1;, (T1 In1) : N1(Forward<T1>(In1)))
#define DEFINE_ENGINE_LATENT_AUTOMATION_COMMAND(Name) DEFINE_EXPORTED_LATENT_AUTOMATION_COMMAND(DLLEXPORT, Name)
#define DEFINE_ENGINE_LATENT_AUTOMATION_COMMAND_ONE_PARAMETER(Name, T1, N1) \
	DEFINE_EXPORTED_LATENT_AUTOMATION_COMMAND_ONE_PARAMETER(DLLEXPORT, Name, T1, N1)
#define DEFINE_LATENT_AUTOMATION_COMMAND(Name) ZC_LATENT_COMMAND(, Name, , ())
// clang-format off
#define DEFINE_LATENT_AUTOMATION_COMMAND_ONE_PARAMETER(Name, T1, N1) \
	ZC_LATENT_COMMAND(, Name, T1 N1;, \
		(T1 In1) : N1(Forward<T1>(In1)))
#define DEFINE_LATENT_AUTOMATION_COMMAND_TWO_PARAMETER(Name, T1, N1, T2, N2) \
	ZC_LATENT_COMMAND(, Name, T1 N1; T2 N2;, \
		(T1 In1, T2 In2) : N1(Forward<T1>(In1)), N2(Forward<T2>(In2)))
#define DEFINE_LATENT_AUTOMATION_COMMAND_THREE_PARAMETER(Name, T1, N1, T2, N2, T3, N3) \
	ZC_LATENT_COMMAND(, Name, T1 N1; T2 N2; T3 N3;, \
		(T1 In1, T2 In2, T3 In3) : \
		N1(Forward<T1>(In1)), N2(Forward<T2>(In2)), N3(Forward<T3>(In3)))
#define DEFINE_LATENT_AUTOMATION_COMMAND_FOUR_PARAMETER(Name, T1, N1, T2, N2, T3, N3, T4, N4) \
	ZC_LATENT_COMMAND(, Name, T1 N1; T2 N2; T3 N3; T4 N4;, \
		(T1 In1, T2 In2, T3 In3, T4 In4) : \
		N1(Forward<T1>(In1)), N2(Forward<T2>(In2)), N3(Forward<T3>(In3)), \
		N4(Forward<T4>(In4)))
#define DEFINE_LATENT_AUTOMATION_COMMAND_FIVE_PARAMETER(Name, T1, N1, T2, N2, T3, N3, T4, N4, T5, N5) \
	ZC_LATENT_COMMAND(, Name, T1 N1; T2 N2; T3 N3; T4 N4; T5 N5;, \
		(T1 In1, T2 In2, T3 In3, T4 In4, T5 In5) : \
		N1(Forward<T1>(In1)), N2(Forward<T2>(In2)), N3(Forward<T3>(In3)), \
		N4(Forward<T4>(In4)), N5(Forward<T5>(In5)))
// clang-format on

// Checks that return false from the function they are in. An _EXPR form describes itself by its arguments' text.

#define ZC_UTEST(...) \
	if (!__VA_ARGS__) \
	{ \
		return false; \
	}

#define UTEST_EQUAL(What, ...) ZC_UTEST(TestEqual(What, __VA_ARGS__))
#define UTEST_NOT_EQUAL(What, ...) ZC_UTEST(TestNotEqual(What, __VA_ARGS__))
#define UTEST_EQUAL_INSENSITIVE(What, ...) ZC_UTEST(TestEqualInsensitive(What, __VA_ARGS__))
#define UTEST_NOT_EQUAL_INSENSITIVE(What, ...) ZC_UTEST(TestNotEqualInsensitive(What, __VA_ARGS__))
#define UTEST_EQUAL_SENSITIVE(What, ...) ZC_UTEST(TestEqualSensitive(What, __VA_ARGS__))
#define UTEST_NOT_EQUAL_SENSITIVE(What, ...) ZC_UTEST(TestNotEqualSensitive(What, __VA_ARGS__))
#define UTEST_LESS(What, ...) ZC_UTEST(TestLessThan(What, __VA_ARGS__))
#define UTEST_LESS_EQUAL(What, ...) ZC_UTEST(TestLessEqual(What, __VA_ARGS__))
#define UTEST_GREATER(What, ...) ZC_UTEST(TestGreaterThan(What, __VA_ARGS__))
#define UTEST_GREATER_EQUAL(What, ...) ZC_UTEST(TestGreaterEqual(What, __VA_ARGS__))
#define UTEST_SAME(What, ...) ZC_UTEST(TestSame(What, __VA_ARGS__))
#define UTEST_NOT_SAME(What, ...) ZC_UTEST(TestNotSame(What, __VA_ARGS__))
#define UTEST_SAME_PTR(What, ...) ZC_UTEST(TestSamePtr(What, __VA_ARGS__))
#define UTEST_NOT_SAME_PTR(What, ...) ZC_UTEST(TestNotSamePtr(What, __VA_ARGS__))
#define UTEST_EQUAL_TOLERANCE(What, ...) ZC_UTEST(TestEqual(What, __VA_ARGS__))
#define UTEST_NEARLY_EQUAL(What, ...) ZC_UTEST(TestNearlyEqual(What, __VA_ARGS__))
#define UTEST_LESS_TOLERANCE(What, ...) ZC_UTEST(TestLessThan(What, __VA_ARGS__))
#define UTEST_LESS_EQUAL_TOLERANCE(What, ...) ZC_UTEST(TestLessEqual(What, __VA_ARGS__))
#define UTEST_GREATER_TOLERANCE(What, ...) ZC_UTEST(TestGreaterThan(What, __VA_ARGS__))
#define UTEST_GREATER_EQUAL_TOLERANCE(What, ...) ZC_UTEST(TestGreaterEqual(What, __VA_ARGS__))
#define UTEST_TRUE(What, ...) ZC_UTEST(TestTrue(What, __VA_ARGS__))
#define UTEST_FALSE(What, ...) ZC_UTEST(TestFalse(What, __VA_ARGS__))
#define UTEST_VALID(What, ...) ZC_UTEST(TestValid(What, __VA_ARGS__))
#define UTEST_INVALID(What, ...) ZC_UTEST(TestInvalid(What, __VA_ARGS__))
#define UTEST_NULL(What, ...) ZC_UTEST(TestNull(What, __VA_ARGS__))
#define UTEST_NOT_NULL(What, ...) ZC_UTEST(TestNotNull(What, __VA_ARGS__))

#define UTEST_EQUAL_EXPR(Actual, ...) UTEST_EQUAL(#Actual, Actual, __VA_ARGS__)
#define UTEST_NOT_EQUAL_EXPR(Actual, ...) UTEST_NOT_EQUAL(#Actual, Actual, __VA_ARGS__)
#define UTEST_EQUAL_INSENSITIVE_EXPR(Actual, ...) UTEST_EQUAL_INSENSITIVE(#Actual, Actual, __VA_ARGS__)
#define UTEST_NOT_EQUAL_INSENSITIVE_EXPR(Actual, ...) UTEST_NOT_EQUAL_INSENSITIVE(#Actual, Actual, __VA_ARGS__)
#define UTEST_EQUAL_SENSITIVE_EXPR(Actual, ...) UTEST_EQUAL_SENSITIVE(#Actual, Actual, __VA_ARGS__)
#define UTEST_NOT_EQUAL_SENSITIVE_EXPR(Actual, ...) UTEST_NOT_EQUAL_SENSITIVE(#Actual, Actual, __VA_ARGS__)
#define UTEST_LESS_EXPR(Actual, ...) UTEST_LESS(#Actual, Actual, __VA_ARGS__)
#define UTEST_LESS_EQUAL_EXPR(Actual, ...) UTEST_LESS_EQUAL(#Actual, Actual, __VA_ARGS__)
#define UTEST_GREATER_EXPR(Actual, ...) UTEST_GREATER(#Actual, Actual, __VA_ARGS__)
#define UTEST_GREATER_EQUAL_EXPR(Actual, ...) UTEST_GREATER_EQUAL(#Actual, Actual, __VA_ARGS__)
#define UTEST_SAME_EXPR(Actual, ...) UTEST_SAME(#Actual, Actual, __VA_ARGS__)
#define UTEST_NOT_SAME_EXPR(Actual, ...) UTEST_NOT_SAME(#Actual, Actual, __VA_ARGS__)
#define UTEST_SAME_PTR_EXPR(Actual, ...) UTEST_SAME_PTR(#Actual, Actual, __VA_ARGS__)
#define UTEST_NOT_SAME_PTR_EXPR(Actual, ...) UTEST_NOT_SAME_PTR(#Actual, Actual, __VA_ARGS__)
#define UTEST_EQUAL_TOLERANCE_EXPR(Actual, ...) UTEST_EQUAL_TOLERANCE(#Actual, Actual, __VA_ARGS__)
#define UTEST_NEARLY_EQUAL_EXPR(Actual, ...) UTEST_NEARLY_EQUAL(#Actual, Actual, __VA_ARGS__)
#define UTEST_LESS_TOLERANCE_EXPR(Actual, ...) UTEST_LESS_TOLERANCE(#Actual, Actual, __VA_ARGS__)
#define UTEST_LESS_EQUAL_TOLERANCE_EXPR(Actual, ...) UTEST_LESS_EQUAL_TOLERANCE(#Actual, Actual, __VA_ARGS__)
#define UTEST_GREATER_TOLERANCE_EXPR(Actual, ...) UTEST_GREATER_TOLERANCE(#Actual, Actual, __VA_ARGS__)
#define UTEST_GREATER_EQUAL_TOLERANCE_EXPR(Actual, ...) UTEST_GREATER_EQUAL_TOLERANCE(#Actual, Actual, __VA_ARGS__)
#define UTEST_TRUE_EXPR(...) UTEST_TRUE(#__VA_ARGS__, __VA_ARGS__)
#define UTEST_FALSE_EXPR(...) UTEST_FALSE(#__VA_ARGS__, __VA_ARGS__)
#define UTEST_VALID_EXPR(...) UTEST_VALID(#__VA_ARGS__, __VA_ARGS__)
#define UTEST_INVALID_EXPR(...) UTEST_INVALID(#__VA_ARGS__, __VA_ARGS__)
#define UTEST_NULL_EXPR(...) UTEST_NULL(#__VA_ARGS__, __VA_ARGS__)
#define UTEST_NOT_NULL_EXPR(...) UTEST_NOT_NULL(#__VA_ARGS__, __VA_ARGS__)
