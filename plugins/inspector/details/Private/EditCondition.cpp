#include "EditCondition.h"

#include "Field.h"

namespace ZConstruct::Details
{
namespace
{
struct FOperator
{
	const TCHAR* Symbol;
	int32 Precedence;
	double (*Apply)(double, double);
};

int64 ToBits(double Number)
{
	return FMath::Abs(Number) < 9e18 ? static_cast<int64>(Number) : 0;
}

// A symbol comes before any that it begins with. As in Unreal, & binds tighter than ==.
constexpr FOperator Operators[] = {
	{"||", 1, [](double A, double B) -> double { return A != 0 || B != 0; }},
	{"&&", 2, [](double A, double B) -> double { return A != 0 && B != 0; }},
	{"==", 3, [](double A, double B) -> double { return A == B; }},
	{"!=", 3, [](double A, double B) -> double { return A != B; }},
	{"<=", 4, [](double A, double B) -> double { return A <= B; }},
	{">=", 4, [](double A, double B) -> double { return A >= B; }},
	{"<", 4, [](double A, double B) -> double { return A < B; }},
	{">", 4, [](double A, double B) -> double { return A > B; }},
	{"&", 5, [](double A, double B) { return static_cast<double>(ToBits(A) & ToBits(B)); }},
	{"+", 6, [](double A, double B) { return A + B; }},
	{"-", 6, [](double A, double B) { return A - B; }},
	{"*", 7, [](double A, double B) { return A * B; }},
	{"/", 7, [](double A, double B) { return B == 0 ? 0 : A / B; }},
};

/** Evaluates as it parses. Every value is a double, and the first error is kept. */
struct FConditionParser
{
	double Fail(const FString& Cause)
	{
		Status = Status ? FStatus::Error(Cause) : Status;
		return 0;
	}

	bool Take(const TCHAR* Symbol)
	{
		Rest.TrimStartInline();
		return Status && Rest.RemoveFromStart(Symbol);
	}

	double ReadProperty(const FProperty* Property)
	{
		const void* Value = Property->ContainerPtrToValuePtr<void>(Container);
		if (const auto* Bool = CastField<FBoolProperty>(Property))
		{
			return Bool->GetPropertyValue(Value);
		}
		if (const FNumericProperty* Number = GetNumberProperty(Property))
		{
			return ReadNumber(Number, Value);
		}
		return IsReference(Property) ? static_cast<double>(reinterpret_cast<UPTRINT>(GetReferenced(Property, Value)))
									 : Fail(Property->GetName() + " is no bool, number, enum or object");
	}

	double ReadWord(FString Word)
	{
		if (FString Scope, Name; Word.Split("::", &Scope, &Name))
		{
			const UEnum* Enum = FindFirstObject<UEnum>(Scope);
			const int32 Index = Enum ? Enum->GetIndexByNameString(Name) : INDEX_NONE;
			return Index == INDEX_NONE ? Fail("there is no " + Word)
									   : static_cast<double>(Enum->GetValueByIndex(Index));
		}
		if (const FProperty* Property = Type->FindPropertyByName(FName(Word, FNAME_Find)))
		{
			return ReadProperty(Property);
		}
		if (Word == "true" || Word == "false" || Word == "nullptr")
		{
			return Word == "true";
		}
		if (double Number = 0; FChar::IsDigit(Word[0]) || Word[0] == '.')
		{
			Word.RemoveFromEnd("f");
			return LexTryParseString(Number, Word) ? Number : Fail(Word + " is no number");
		}
		return Fail(Type->GetName() + " has no property named " + Word);
	}

	double ReadOperand()
	{
		if (Take("!"))
		{
			return ReadOperand() == 0;
		}
		if (Take("-"))
		{
			return -ReadOperand();
		}
		if (Take("("))
		{
			const double Inner = ReadExpression(0);
			return Take(")") ? Inner : Fail("a ')' is missing");
		}
		int32 Length = 0;
		while (Length < Rest.Len() && (FChar::IsAlnum(Rest[Length]) || FCString::Strchr("_:.", Rest[Length])))
		{
			++Length;
		}
		const FString Word = Rest.Left(Length);
		Rest.RightChopInline(Length);
		return Length == 0 ? Fail("expected a name or a number at \"" + Rest + "\"") : ReadWord(Word);
	}

	const FOperator* PeekOperator()
	{
		Rest.TrimStartInline();
		for (const FOperator& Operator : Operators)
		{
			if (Rest.StartsWith(Operator.Symbol))
			{
				return &Operator;
			}
		}
		return nullptr;
	}

	double ReadExpression(int32 Above)
	{
		double Left = ReadOperand();
		for (const FOperator* Next = PeekOperator(); Next && Next->Precedence > Above && Take(Next->Symbol);
			Next = PeekOperator())
		{
			Left = Next->Apply(Left, ReadExpression(Next->Precedence));
		}
		return Left;
	}

	FString Rest;
	const UStruct* Type;
	const void* Container;
	FStatus Status = {};
};
}

TResult<bool> EvaluateEditCondition(const FString& Condition, const UStruct* Type, const void* Container)
{
	FConditionParser Parser{Condition, Type, Container};
	const bool bHolds = Parser.ReadExpression(0) != 0;
	if (!Parser.Rest.IsEmpty())
	{
		Parser.Fail("expected an operator at \"" + Parser.Rest + "\"");
	}
	return Parser.Status ? TResult<bool>(bHolds) : Parser.Status;
}
}
