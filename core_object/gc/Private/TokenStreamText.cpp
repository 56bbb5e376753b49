#include "UObject/TokenStream.h"

#include "TokenStreams.h"
#include "UObject/UnrealType.h"

using namespace ZConstruct::Detail;

static const TCHAR* NameOfOp(const FToken& Token)
{
	switch (Token.Op)
	{
	case ETokenOp::Pointer: return TEXT("Pointer");
	case ETokenOp::Repeat: return TEXT("Repeat");
	case ETokenOp::Array: return TEXT("Array");
	case ETokenOp::Keyed: return Token.Property->IsA<FMapProperty>() ? TEXT("Map") : TEXT("Set");
	case ETokenOp::Optional: return TEXT("Optional");
	case ETokenOp::StdSequence: return Token.Property->IsA<FArrayProperty>() ? TEXT("StdArray") : TEXT("StdOptional");
	case ETokenOp::StdKeyed: return Token.Property->IsA<FMapProperty>() ? TEXT("StdMap") : TEXT("StdSet");
	case ETokenOp::StructCallback: return TEXT("AddStructReferencedObjects");
	case ETokenOp::ClassCallback: return TEXT("AddReferencedObjects");
	case ETokenOp::TypeReferences: return TEXT("TypeReferences");
	}
	return TEXT("");
}

static void AppendStream(
	FString& Out, const FTokenStream* Stream, const TCHAR* Role, TArray<const FTokenStream*>& Enclosing)
{
	if (!Stream)
	{
		return;
	}
	const int32 Indent = Enclosing.Num() * 2;
	if (Enclosing.Contains(Stream))
	{
		Out += FString::Printf(TEXT("%*s%s%s again\n"), Indent, "", Role, *Stream->Owner->GetName());
		return;
	}
	Enclosing.Add(Stream);
	for (const FToken& Token : Stream->Tokens)
	{
		Out += FString::Printf(TEXT("%*s%s+%u %s"), Indent, "", Role, Token.Offset, NameOfOp(Token));
		if (Token.Count > 1)
		{
			Out += FString::Printf(TEXT(" x%u"), Token.Count);
		}
		if (Token.Property && Token.Property->GetOwnerProperty() == Token.Property)
		{
			Out += FString::Printf(
				TEXT(" %s.%s"), *Token.Property->GetOwnerStruct()->GetName(), *Token.Property->GetName());
		}
		Out += TEXT("\n");
		const bool bMap = Token.Op != ETokenOp::Repeat && Token.Property && Token.Property->IsA<FMapProperty>();
		AppendStream(Out, Token.Element, bMap ? TEXT("key ") : TEXT(""), Enclosing);
		AppendStream(Out, Token.MapValue, TEXT("value "), Enclosing);
	}
	Enclosing.Pop();
}

FString DescribeTokenStream(const UStruct* Type)
{
	RequireObjectSystem("Describing a token stream", "DescribeTokenStream");
	checkf(Type, "DescribeTokenStream was given no type");
	const auto* Class = Cast<UClass>(Type);
	FString Text;
	TArray<const FTokenStream*> Enclosing;
	AppendStream(Text, Class ? &GetTokenStream(Class) : &GetStructTokenStream(Type), TEXT(""), Enclosing);
	return Text;
}
