# Model-written; not reviewed by a clinician.
known_depression:
  name: Depressive illness
  kind: history
  background: 0.05
  synonyms: [depressive episode, treated for depression, diagnosed with depression, episodes of depression,
    bouts of depression, past depression, longstanding depression]
  unless_after: [st, segment, pr, respiratory, cns, marrow, mm, skull, plateau, articular, myocardial, horizontal,
    downsloping, upsloping, reciprocal, central, sacral, hemidiaphragm, endplate, surface, fracture, cortical, bony]

suicide_attempt:
  name: Suicide attempt
  kind: history
  background: 0.008
  synonyms: [attempted suicide, tried to kill herself, tried to kill himself, suicidal gesture, intentional overdose,
    deliberate overdose, left suicide note, wrote suicide note, tried to hang himself, tried to hang herself,
    tried to end life, parasuicide, suicidal attempt, tried to kill myself]

self_harm:
  name: Self harm
  kind: history
  background: 0.003
  hpo: HP:0100716
  synonyms: [self inflicted, superficial cuts forearms, linear scars forearms, slit wrists, self injurious,
    self cutting, deliberately cuts, cut her wrists with razor, multiple scars on wrists, multiple cuts on wrists,
    parallel scars forearms, hesitation marks]

previous_mania:
  name: Previous manic episode
  kind: history
  background: 0.002
  parent: known_bipolar_disorder
  synonyms: [manic, hospitalized for mania]

hypomanic_periods:
  name: Hypomanic periods
  kind: history
  background: 0.0008
  parent: known_bipolar_disorder
  synonyms: [hypomanic, periods of high energy, periods of elevated mood, episodes of increased energy]

recent_bereavement:
  name: Bereavement
  kind: history
  background: 0.005
  parent: emotional_stress
  synonyms: [grief, grieving, funeral, death of wife, death of husband, wife died, husband died, wife passed away,
    husband passed away, spouse died, death of son, death of daughter, deceased wife, deceased husband, bereaved,
    recently widowed, mourning death, mourning loss, death of loved one]

life_stressor:
  name: Recent life upheaval
  kind: history
  background: 0.015
  parent: emotional_stress
  synonyms: [breakup, broke up with boyfriend, broke up with girlfriend, laid off from job, laid off from work,
    financial difficulties, marital problems, moved to new city, relationship ended, evicted, parents separated,
    started college, recent divorce, going through divorce, filed for divorce, stress of divorce, getting divorced,
    started new school, attending new school, recently lost job, made redundant, recently separated]

brought_by_police:
  name: Brought by police
  kind: history
  background: 0.004
  synonyms: [police brought, found by police, police custody, police were called, escorted by police,
    accompanied by police, police escort]

psychological_trauma:
  name: Traumatic event or combat
  kind: history
  background: 0.005
  synonyms: [traumatic event, sexual assault, raped, witnessed death, robbed at gunpoint, mugged, war veteran,
    explosion killed, held hostage, served in Afghanistan, served in Iraq, traumatic experience, friend was killed,
    terrifying event, combat veteran, held at gunpoint, held at knifepoint, witnessed shooting]

childhood_adversity:
  name: "Childhood abuse, neglect or care"
  kind: history
  background: 0.003
  synonyms: [childhood abuse, abused as a child, foster care, foster homes, orphanage, childhood trauma, abusive father,
    childhood neglect, molested as child, neglected as child, abused by stepfather]

repeated_negative_workups:
  name: Many doctors or negative workups
  kind: history
  background: 0.003
  synonyms: [many doctors, multiple specialists, doctor shopping, multiple doctors, numerous emergency visits,
    medically unexplained, seen multiple physicians, seen several doctors, seen several physicians,
    seen many physicians, extensive workup negative, extensive workup normal, extensive workup unrevealing,
    previous workups negative, repeated normal investigations]

external_incentive:
  name: "Legal, benefit or drug request"
  kind: history
  background: 0.0007
  synonyms: [disability benefits, workers compensation, lawsuit, litigation, secondary gain, requests work note,
    disability paperwork, avoid jail, court date, demands opioids, requests narcotics, excuse from work,
    time off work request, disability claim, hired a lawyer, advised by lawyer, seeking compensation,
    applying for disability, external incentive]

excessive_exercise:
  name: Intense exercise habit
  kind: history
  background: 0.003
  synonyms: [excessive exercise, long distance runner, marathon training, intense training, exercises compulsively,
    rigorous training, ballet dancer, exercises several hours daily, hours at the gym, overexercising,
    competitive gymnast]

lifelong_pattern:
  name: Present since youth
  kind: history
  background: 0.006
  synonyms: [always been this way, always been like this, as long as can remember, since adolescence,
    since early adulthood, since teenage years, this way whole life, like this entire life, lifelong pattern]

law_breaking:
  name: Trouble with the law
  kind: history
  background: 0.002
  synonyms: [arrested by police, arrested for assault, arrested for fighting, previous arrests, multiple arrests,
    shoplifting, vandalism, criminal record, juvenile detention, legal trouble, probation, assault charges,
    caught stealing, arrested for theft, arrested for robbery, arrested for burglary, stole money, stole a car,
    on parole, convicted, criminal charges]

recent_alcohol_intake:
  name: Acute alcohol intake
  kind: history
  background: 0.008
  synonyms: [smells of alcohol, alcohol on breath, inebriated, odor of alcohol, drinking at a party, appears drunk,
    got drunk, was drunk, appears intoxicated, is intoxicated, currently intoxicated, visibly intoxicated,
    night of heavy drinking, drinking alcohol last night, alcoholic fetor]

alcohol_cessation:
  name: Recently stopped drinking
  kind: history
  background: 0.002
  synonyms: [abruptly stopped alcohol, last drink days ago, last drink hours ago, last drink yesterday,
    last alcoholic drink, since last drink, quit drinking days ago, stopped drinking days ago,
    abruptly stopped drinking, recently quit drinking, quit drinking cold turkey, no alcohol since admission]

recreational_drug_use:
  name: Recreational drug use
  kind: history
  background: 0.04
  synonyms: [illicit drugs, drug abuse, substance abuse, street drugs, polysubstance, illegal drugs, drug paraphernalia,
    illicit substances, recreational drugs, drug misuse, substance misuse, drug addiction]

cocaine_use:
  name: Cocaine use
  kind: history
  background: 0.008
  parent: stimulant_use
  synonyms: [cocaine, crack cocaine, smokes crack, snorted white powder, benzoylecgonine, crack pipe]

amphetamine_use:
  name: Amphetamine or similar stimulant use
  kind: history
  background: 0.004
  parent: stimulant_use
  synonyms: [methamphetamine, amphetamine, crystal meth, meth, bath salts]

cannabis_use:
  name: Cannabis use
  kind: history
  background: 0.015
  parent: recreational_drug_use
  synonyms: [marijuana, cannabis, smokes weed, smokes pot, hashish, cannabinoids, cannabis edibles, smokes joints]
  abbreviations: [THC]

heroin_use:
  name: Heroin or opioid misuse
  kind: history
  background: 0.005
  parent: recreational_drug_use
  synonyms: [opioid abuse, opiate abuse, heroin use, buys oxycodone,
    heroin addiction, heroin abuse, snorts heroin, smokes heroin, opioid addiction, opioid misuse, street fentanyl]

phencyclidine_use:
  name: Phencyclidine use
  kind: history
  background: 0.0004
  parent: recreational_drug_use
  synonyms: [phencyclidine, angel dust, ketamine abuse]

hallucinogen_use:
  name: Hallucinogen use
  kind: history
  background: 0.0005
  parent: recreational_drug_use
  synonyms: [lysergic acid, psilocybin, magic mushrooms, mescaline, dropped acid, blotter paper]
  abbreviations: [LSD]

mdma_use:
  name: Ecstasy use
  kind: history
  background: 0.0006
  parent: recreational_drug_use
  synonyms: [ecstasy, took molly, methylenedioxymethamphetamine]
  abbreviations: [MDMA]

inhalant_use:
  name: Inhalant use
  kind: history
  background: 0.0003
  parent: recreational_drug_use
  synonyms: [sniffing glue, huffing, paint on face, smells of solvent, spray paint cans, chemical odor breath,
    paint around mouth, inhaling solvents, sniffing gasoline]

party_setting:
  name: "At a party, club or concert"
  kind: history
  background: 0.003
  synonyms: [rave, nightclub, music festival, fraternity party, at a concert, dance party, college party, house party,
    at a party, brought from party]

recent_smoking_cessation:
  name: Stopping smoking
  kind: history
  background: 0.002
  synonyms: [recently quit smoking, quit smoking last week, trying to quit smoking, last cigarette days ago,
    last cigarette yesterday, quit smoking few days ago, recently stopped smoking, quit smoking cold turkey]

postmenopausal:
  name: Postmenopausal
  kind: history
  background: 0.04
  synonyms: [menopause at age, underwent menopause, reached menopause, post menopausal, menopause years ago,
    since menopause, went through menopause]
  denials: [premenopausal]

long_oestrogen_exposure:
  name: Long oestrogen exposure
  kind: history
  background: 0.003
  synonyms: [early menarche, late menopause, unopposed estrogen]

nulliparity:
  name: Nulliparity
  kind: history
  background: 0.015
  synonyms: [nulliparous, nulligravid, nulligravida, never been pregnant, gravida 0, nullipara, never given birth]
  abbreviations: [G0, G0P0]

multiparity:
  name: Multiparity
  kind: history
  background: 0.015
  hpo: HP:6000054
  synonyms: [multiparous, grand multipara, multiple vaginal deliveries, multipara, gravida 3 para 2, gravida 3 para 3,
    gravida 4 para 3, gravida 4 para 4, gravida 5 para 4, gravida 5 para 5, gravida 6 para 5]
  abbreviations: [G3P2, G4P3, G5P4, G3P3, G4P4, G5P5]

fertility_treatment:
  name: Fertility treatment
  kind: history
  background: 0.002
  synonyms: [in vitro fertilization, assisted reproduction, egg retrieval, embryo transfer, oocyte retrieval,
    intrauterine insemination]
  abbreviations: [IVF]

intrauterine_device:
  name: Intrauterine device
  kind: history
  background: 0.005
  synonyms: [copper coil, Mirena, intrauterine contraceptive]
  abbreviations: [IUD, IUCD]

uterine_instrumentation:
  name: Uterine curettage or induced abortion
  kind: history
  background: 0.004
  synonyms: [dilation and curettage, suction curettage, surgical abortion, elective abortion, termination of pregnancy,
    induced abortion, uterine evacuation, unsafe abortion, uterine curettage, manual vacuum aspiration]
  abbreviations: ["D&C"]

previous_caesarean:
  name: Caesarean or uterine scar
  kind: history
  background: 0.012
  synonyms: [cesarean, C section, myomectomy, uterine scar, caesarean section, hysterotomy]

tubal_damage:
  name: Tubal surgery or damage
  kind: history
  background: 0.003
  synonyms: [tubal ligation, salpingectomy, tubal scarring, tubal occlusion, hydrosalpinx, blocked tubes]

cervical_surgery:
  name: Cervical conisation
  kind: history
  background: 0.0007
  synonyms: [cone biopsy, conization, loop electrosurgical excision]
  abbreviations: [LEEP, LLETZ]

previous_miscarriage:
  name: Previous miscarriage
  kind: history
  background: 0.005
  synonyms: [prior miscarriage, history of miscarriage, pregnancy loss, previous spontaneous abortion,
    miscarried last year]

recurrent_miscarriage:
  name: Recurrent miscarriage
  kind: history
  background: 0.0015
  parent: previous_miscarriage
  synonyms: [recurrent pregnancy loss, two miscarriages, three miscarriages, multiple miscarriages, "2 miscarriages",
    "3 miscarriages", two spontaneous abortions, three spontaneous abortions, recurrent abortions]

early_pregnancy:
  name: Early pregnancy
  kind: history
  background: 0.008
  parent: pregnancy
  synonyms: [first trimester, "6 weeks gestation", "7 weeks gestation", "8 weeks gestation", "9 weeks gestation",
    "10 weeks gestation", "11 weeks gestation", "12 weeks gestation", "13 weeks gestation", "14 weeks gestation",
    "8 weeks pregnant", "10 weeks pregnant", "12 weeks pregnant", "5 weeks pregnant", "6 weeks pregnant",
    "7 weeks pregnant", "9 weeks pregnant", "11 weeks pregnant"]
  unless_after: [born, delivered, "0/", "1/", "2/", "3/", "4/", "5/", "6/", "15+", "16+", "17+", "18+", "19+", "20+",
    "21+", "22+", "23+", "24+", "25+", "26+", "27+", "28+", "29+", "30+", "31+", "32+", "33+", "34+", "35+", "36+",
    "37+", "38+", "39+", "40+", "41+", "42+"]

mid_pregnancy:
  name: Second trimester
  kind: history
  background: 0.005
  parent: pregnancy
  synonyms: ["16 weeks gestation", "18 weeks gestation", "19 weeks gestation", "20 weeks gestation",
    "21 weeks gestation", "22 weeks gestation", "23 weeks gestation", "24 weeks gestation", "25 weeks gestation",
    "26 weeks gestation", "15 weeks gestation", "17 weeks gestation", "27 weeks gestation", "16 weeks pregnant",
    "18 weeks pregnant", "20 weeks pregnant", "22 weeks pregnant", "24 weeks pregnant", "26 weeks pregnant"]
  unless_after: [born, delivered]

late_pregnancy:
  name: Third trimester
  kind: history
  background: 0.012
  parent: pregnancy
  synonyms: [late pregnancy, "28 weeks gestation", "29 weeks gestation", "30 weeks gestation", "31 weeks gestation",
    "32 weeks gestation", "33 weeks gestation", "34 weeks gestation", "35 weeks gestation", "36 weeks gestation",
    "37 weeks gestation", "38 weeks gestation", "39 weeks gestation", "40 weeks gestation", "32 weeks pregnant",
    "34 weeks pregnant", "36 weeks pregnant", "41 weeks gestation", "28 weeks pregnant", "30 weeks pregnant",
    "33 weeks pregnant", "35 weeks pregnant", "37 weeks pregnant", "38 weeks pregnant", "39 weeks pregnant",
    "40 weeks pregnant"]
  unless_after: [born, delivered]

multiple_gestation:
  name: Multiple gestation
  kind: history
  background: 0.0015
  synonyms: [twin pregnancy, twin gestation, dichorionic, monochorionic, triplet pregnancy, pregnant with twins,
    expecting twins]
  denials: [singleton pregnancy]

prolonged_labour:
  name: Prolonged or induced labour
  kind: history
  background: 0.002
  synonyms: [prolonged second stage, protracted labor, oxytocin augmentation, induction of labor, arrest of labor,
    prolonged labour, obstructed labor, arrest of descent]

prolonged_membrane_rupture:
  name: Prolonged rupture of membranes
  kind: history
  background: 0.001
  parent: ruptured_membranes
  synonyms: [membranes ruptured 18 hours, membranes ruptured 24 hours, water broke days ago]

breastfeeding:
  name: Breastfeeding mother
  kind: history
  background: 0.006
  synonyms: [nursing mother, nursing her baby, lactation, breastfeeding her infant, is lactating, lactating woman,
    lactating mother, currently breastfeeding, she is breastfeeding, breastfeeds her baby, breastfeeding her son,
    breastfeeding her daughter, pain breastfeeding]

maternal_virilisation:
  name: Maternal virilisation in pregnancy
  kind: history
  background: 0.0002
  hpo: HP:0008072
  synonyms: [mother facial hair pregnancy, mother hirsutism pregnancy, maternal virilization,
    mother acne during pregnancy]

breast_trauma:
  name: Breast injury or surgery
  kind: history
  background: 0.0005
  synonyms: [breast trauma, breast surgery, blow to breast, hit in breast, breast injury, breast reduction surgery,
    reduction mammoplasty]

family_mental_illness:
  name: Family history of mental illness
  kind: history
  background: 0.015
  synonyms: [family history of psychiatric, family history of depression, family history of bipolar,
    family history of schizophrenia, mother has depression, mother has bipolar, father has bipolar,
    father has schizophrenia, uncle has schizophrenia, mother has schizophrenia, father has depression,
    family history of suicide, mother has bipolar disorder, father has bipolar disorder]
