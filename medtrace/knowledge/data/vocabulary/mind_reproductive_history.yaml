# Model-written; not reviewed by a clinician.
known_depression:
  name: History of depression
  kind: history
  background: 0.05
  synonyms: [depressive episode, treated for depression, diagnosed with depression, episodes of depression,
    bouts of depression, periods of depression, anxiety and depression]

suicide_attempt:
  name: Suicide attempt
  kind: history
  background: 0.008
  synonyms: [attempted suicide, suicide note, tried to kill herself, tried to kill himself, suicidal gesture,
    intentional overdose, deliberate overdose]

self_harm:
  name: Self harm by cutting
  kind: history
  background: 0.003
  hpo: HP:0100716
  synonyms: [self harm, cuts herself, cuts himself, self inflicted, scars on wrists, cuts on wrists,
    superficial cuts forearms, linear scars forearms, superficial lacerations wrist, slit wrists]

previous_mania:
  name: Previous manic episode
  kind: history
  background: 0.002
  synonyms: [manic]

hypomanic_periods:
  name: Hypomanic periods
  kind: history
  background: 0.0008
  synonyms: [hypomanic, periods of high energy, periods of elevated mood, episodes of increased energy]

recent_bereavement:
  name: Bereavement
  kind: history
  background: 0.005
  parent: emotional_stress
  synonyms: [grief, grieving, funeral, death of wife, death of husband, wife died, husband died, wife passed away,
    husband passed away, spouse died, death of son, death of daughter, mourning, deceased wife, deceased husband,
    late husband, late wife]

life_stressor:
  name: Recent life upheaval
  kind: history
  background: 0.015
  parent: emotional_stress
  synonyms: [divorce, breakup, broke up with boyfriend, broke up with girlfriend, laid off from job, laid off from work,
    financial difficulties, marital problems, moved to new city, new school, failed exam, relationship ended, evicted,
    parents separated, started college, recent move]

brought_by_police:
  name: Brought by police
  kind: history
  background: 0.004
  synonyms: [police brought, found by police, police custody, police officers, police were called]

psychological_trauma:
  name: Terrifying event
  kind: history
  background: 0.005
  synonyms: [traumatic event, sexual assault, raped, witnessed death, robbed at gunpoint, mugged, war veteran,
    explosion killed, held hostage, served in Afghanistan, served in Iraq, traumatic experience, friend was killed]

childhood_adversity:
  name: Abuse or neglect in childhood
  kind: history
  background: 0.003
  synonyms: [childhood abuse, abused as a child, sexually abused, foster care, foster homes, orphanage,
    childhood trauma, abusive father, physically abused, childhood neglect]

repeated_negative_workups:
  name: Repeated normal investigations
  kind: history
  background: 0.003
  synonyms: [multiple physicians, several doctors, many doctors, multiple specialists, extensive workup,
    doctor shopping, multiple doctors, several physicians, numerous emergency visits, previous workups,
    repeated testing, medically unexplained]

external_incentive:
  name: External incentive
  kind: history
  background: 0.0007
  synonyms: [disability benefits, workers compensation, lawsuit, litigation, secondary gain, requests work note,
    disability paperwork, avoid jail, court date, demands opioids, requests narcotics, excuse from work,
    time off work request, lawyer, disability claim]

excessive_exercise:
  name: Intense exercise habit
  kind: history
  background: 0.003
  synonyms: [excessive exercise, exercises for hours, ballet, long distance runner, marathon training, intense training,
    exercises compulsively, rigorous training]

lifelong_pattern:
  name: Lifelong pattern of behaviour
  kind: history
  background: 0.004
  synonyms: [always been this way, always been like this, as long as can remember, since adolescence,
    since early adulthood, entire life, whole life, since teenage years]

law_breaking:
  name: Trouble with the law
  kind: history
  background: 0.002
  synonyms: [arrested by police, arrested for assault, arrested for fighting, previous arrests, multiple arrests,
    stealing, theft, shoplifting, vandalism, criminal record, juvenile detention, robbery, legal trouble, probation,
    burglary, stole, assault charges]

recent_alcohol_intake:
  name: Acute alcohol intake
  kind: history
  background: 0.008
  synonyms: [smells of alcohol, alcohol on breath, intoxicated, drunk, inebriated, odor of alcohol, night of drinking,
    drinking at a party]

alcohol_cessation:
  name: Recently stopped drinking
  kind: history
  background: 0.002
  synonyms: [last drink, quit drinking, abruptly stopped alcohol, has not had a drink, stopped alcohol,
    cut down drinking]

recreational_drug_use:
  name: Recreational drug use
  kind: history
  background: 0.04
  synonyms: [illicit drugs, drug abuse, substance abuse, street drugs, substance use disorder, polysubstance,
    illegal drugs, drug paraphernalia, illicit substances]

cocaine_use:
  name: Cocaine use
  kind: history
  background: 0.008
  parent: stimulant_use
  synonyms: [cocaine, crack cocaine, smokes crack, snorted white powder, benzoylecgonine, crack pipe]

amphetamine_use:
  name: Methamphetamine use
  kind: history
  background: 0.004
  parent: stimulant_use
  synonyms: [methamphetamine, amphetamine, crystal meth, meth, bath salts]

cannabis_use:
  name: Cannabis use
  kind: history
  background: 0.015
  parent: recreational_drug_use
  synonyms: [marijuana, cannabis, smokes weed, smokes pot, hashish, cannabinoids, edibles]
  abbreviations: [THC]

heroin_use:
  name: Heroin or opioid misuse
  kind: history
  background: 0.005
  parent: recreational_drug_use
  synonyms: [opioid abuse, opioid use disorder, opioid dependence, opiate abuse, heroin use, buys oxycodone,
    heroin addiction, heroin abuse]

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
    paint stains]

party_setting:
  name: Taken ill at a party
  kind: history
  background: 0.003
  synonyms: [rave, nightclub, music festival, fraternity party, from a party, at a concert, dance party, college party,
    house party]

recent_smoking_cessation:
  name: Just stopped smoking
  kind: history
  background: 0.002
  synonyms: [recently quit smoking, quit smoking days ago, quit smoking last week, trying to quit smoking,
    last cigarette]

postmenopausal:
  name: Postmenopausal
  kind: history
  background: 0.04
  synonyms: [menopause at age, underwent menopause, reached menopause, post menopausal, menopause years ago,
    since menopause]

long_oestrogen_exposure:
  name: Early menarche or late menopause
  kind: history
  background: 0.003
  synonyms: [early menarche, late menopause, unopposed estrogen]

nulliparity:
  name: Nulliparity
  kind: history
  background: 0.015
  synonyms: [nulliparous, nulligravid, nulligravida, never been pregnant, gravida 0]
  abbreviations: [G0, G0P0]

multiparity:
  name: Multiparity
  kind: history
  background: 0.015
  hpo: HP:6000054
  synonyms: [multiparous, multigravida, grand multipara, multiple vaginal deliveries, para 3, para 4, para 5]
  abbreviations: [G3P2, G4P3, G5P4, G3P3, G4P4, G5P5]

fertility_treatment:
  name: Fertility treatment
  kind: history
  background: 0.002
  synonyms: [in vitro fertilization, assisted reproduction, egg retrieval, embryo transfer, oocyte retrieval]
  abbreviations: [IVF]

intrauterine_device:
  name: Intrauterine device
  kind: history
  background: 0.005
  synonyms: [copper coil, Mirena, intrauterine contraceptive]
  abbreviations: [IUD, IUCD]

uterine_instrumentation:
  name: Uterine curettage
  kind: history
  background: 0.004
  synonyms: [dilation and curettage, suction curettage, surgical abortion, elective abortion, termination of pregnancy,
    induced abortion, uterine evacuation, unsafe abortion]
  abbreviations: ["D&C"]

previous_caesarean:
  name: Caesarean section
  kind: history
  background: 0.012
  synonyms: [cesarean, C section, myomectomy, uterine scar]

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
  synonyms: [prior miscarriage, history of miscarriage, pregnancy loss, previous spontaneous abortion]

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
    "8 weeks pregnant", "10 weeks pregnant", "12 weeks pregnant"]

mid_pregnancy:
  name: Second trimester
  kind: history
  background: 0.005
  parent: pregnancy
  synonyms: ["16 weeks gestation", "18 weeks gestation", "19 weeks gestation", "20 weeks gestation",
    "21 weeks gestation", "22 weeks gestation", "23 weeks gestation", "24 weeks gestation", "25 weeks gestation",
    "26 weeks gestation"]

late_pregnancy:
  name: Third trimester
  kind: history
  background: 0.012
  parent: pregnancy
  synonyms: [late pregnancy, "28 weeks gestation", "29 weeks gestation", "30 weeks gestation", "31 weeks gestation",
    "32 weeks gestation", "33 weeks gestation", "34 weeks gestation", "35 weeks gestation", "36 weeks gestation",
    "37 weeks gestation", "38 weeks gestation", "39 weeks gestation", "40 weeks gestation", "32 weeks pregnant",
    "34 weeks pregnant", "36 weeks pregnant"]

multiple_gestation:
  name: Multiple gestation
  kind: history
  background: 0.0015
  synonyms: [twin pregnancy, twin gestation, triplets, dichorionic, monochorionic]

prolonged_labour:
  name: Prolonged labour
  kind: history
  background: 0.002
  synonyms: [prolonged second stage, protracted labor, oxytocin augmentation, induction of labor, arrest of labor]

prolonged_membrane_rupture:
  name: Prolonged rupture of membranes
  kind: history
  background: 0.001
  parent: ruptured_membranes
  synonyms: [membranes ruptured 18 hours, membranes ruptured 24 hours, water broke days ago]

breastfeeding:
  name: Lactating
  kind: history
  background: 0.006
  synonyms: [she is breastfeeding, breastfeeds her, nursing mother, nursing her baby, lactation, while breastfeeding,
    breastfeeding her infant, weaning]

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
  synonyms: [breast trauma, breast surgery, breast reduction, blow to breast, hit in breast, breast injury]

family_mental_illness:
  name: Family history of mental illness
  kind: history
  background: 0.015
  synonyms: [family history of psychiatric, family history of depression, family history of bipolar,
    family history of schizophrenia, mother has depression, mother has bipolar, father has bipolar,
    father has schizophrenia, uncle has schizophrenia]
