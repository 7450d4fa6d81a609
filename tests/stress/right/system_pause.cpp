// A beginner's loops in Dev-C++, with system("pause") left at the end.
#include <iostream>
#include <stdlib.h>
using namespace std;
int main()
{
	int n,i,j;
	cin>>n;
	for(i=n;i>=4;i--)
	{
		for(j=1;j<=i;j++) cout<<"o";
		for(j=1;j<=i;j++) cout<<"*";
		cout<<"--";
		for(j=1;j<=n-i;j++) cout<<"o*";
		cout<<endl;
		for(j=1;j<i;j++) cout<<"o";
		cout<<"--";
		for(j=1;j<i;j++) cout<<"*";
		for(j=0;j<=n-i;j++) cout<<"o*";
		cout<<endl;
	}
	for(i=1;i<=4;i++)
	{
		if(i==1) cout<<"ooo*o**--*";
		if(i==2) cout<<"o--*o**oo*";
		if(i==3) cout<<"o*o*o*--o*";
		if(i==4) cout<<"--o*o*o*o*";
		for(j=5;j<=n;j++) cout<<"o*";
		cout<<endl;
	}
	system("pause");
	return 0;
}
