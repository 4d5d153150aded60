char Symbol(Owner owner) => owner switch {
    Owner.Nobody => '.',
    Owner.Player1 => 'X',
    Owner.Player2 => 'O',
};
