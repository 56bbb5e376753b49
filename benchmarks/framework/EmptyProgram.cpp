#include <string>

// It uses the C++ standard library just enough that the linker cannot drop it.
int main(int Count, char** Arguments)
{
	return std::string(Arguments[Count - 1]).empty() ? 1 : 0;
}
